import type { Point } from './marks';

/** The part of a shape where `height` is at least 0. It must rise in a straight line, as a linear model's total does. */
export function partWhere(corners: readonly Point[], height: (point: Point) => number): Point[] {
  return corners.flatMap((from, i) => {
    const to = corners[(i + 1) % corners.length];
    const kept = height(from) >= 0 ? [from] : [];
    if (height(from) * height(to) >= 0) return kept;
    const share = height(from) / (height(from) - height(to));
    return [...kept, from.map((value, axis) => value + share * (to[axis] - value))];
  });
}
