import { fitWeights, type Weights } from './fit-weights';

type Point = readonly number[];

export interface Border extends Weights {
  /** How the score grows along x, and along y. */
  readonly slopes: Point;
}

const dot = (a: Point, b: Point): number => a.reduce((sum, value, i) => sum + value * b[i], 0);

/** 0 on the border, and −1 or +1 at the margin's two edges. */
export const scoreOf = ({ slopes, intercept }: Border, point: Point): number =>
  dot(slopes, point) + intercept;

export const widthOf = ({ slopes }: Border): number => 2 / Math.hypot(...slopes);

/** With the dot product as the similarity, the votes add up to a straight border. */
export function fitBorder(points: readonly Point[], sides: readonly number[], C: number): Border {
  const alike = points.map((a) => points.map((b) => dot(a, b)));
  const fitted = fitWeights(alike, sides, C);
  const columns = [0, 1].map((axis) => points.map((point) => point[axis]));
  return { ...fitted, slopes: columns.map((column) => dot(fitted.weights, column)) };
}
