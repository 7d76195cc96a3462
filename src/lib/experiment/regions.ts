import { range } from '../ml/arrays';
import type { Domain } from './axis';

/** The plane over which a model's answers are shaded. */
export interface RegionPlane {
  readonly x: Domain;
  readonly y: Domain;
  /** The settings and view settings that the shading depends on. */
  readonly uses: readonly string[];
}

export function isInside(
  { x, y }: Pick<RegionPlane, 'x' | 'y'>,
  [across, up]: readonly number[],
): boolean {
  return across >= x[0] && across <= x[1] && up >= y[0] && up <= y[1];
}

/** For each of some points, the position of its class among the groups. −1 is left unshaded. */
export type Classify = (points: number[][]) => readonly number[];

/** An SVG path for each class, on a grid with its first row at the top. */
export interface Shading {
  readonly columns: number;
  readonly rows: number;
  readonly paths: readonly string[];
}

/** Asks about the middle of each cell of a grid, and joins each row's runs of one class. */
export function shade({ x, y }: RegionPlane, classify: Classify, isFine: boolean): Shading {
  const [columns, rows] = isFine ? [121, 161] : [31, 41];
  const across = range(columns).map((column) => x[0] + ((x[1] - x[0]) * (column + 0.5)) / columns);
  const classes = classify(
    range(rows).flatMap((row) =>
      across.map((one) => [one, y[1] - ((y[1] - y[0]) * (row + 0.5)) / rows]),
    ),
  );
  const paths: string[] = [];
  for (let row = 0; row < rows; row++) {
    for (let start = 0, end = 1; end <= columns; end++) {
      const group = classes[row * columns + start];
      if (end < columns && classes[row * columns + end] === group) continue;
      if (group >= 0) paths[group] = `${paths[group] ?? ''}M${start} ${row}H${end}v1H${start}`;
      start = end;
    }
  }
  return { columns, rows, paths: Array.from(paths, (path) => path ?? '') };
}
