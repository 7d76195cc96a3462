import { sum } from 'honest-score/ml';
import { fitWeights } from './fit-weights';

type Point = readonly number[];
/** A gamma of 0 asks for a straight border. */
export type Setup = Readonly<
  Record<'size' | 'sweetness' | 'C' | 'gamma', number> & { units: string }
>;
/** `total` is 0 on the border, and −1 or +1 at the margin's two edges. */
interface Svm {
  points: Point[];
  support: readonly number[];
  /** What each support vector adds to the total, and last the intercept. A vote for ripe is positive. */
  votes(point: Point): number[];
  total(point: Point): number;
}

/** Made-up fruit, as [size in cm, sweetness]. They are placed so that a wide gap parts the two classes. */
// prettier-ignore
export const UNRIPE = [[1, 2], [1.5, 4.5], [2, 7], [2.5, 1], [3, 3.5], [3, 5.5], [4, 1.5], [1, 6], [2, 3]];
// prettier-ignore
export const RIPE = [[6, 8], [6.5, 5], [7, 9], [7.5, 6.5], [8, 3.5], [8.5, 8], [9, 5.5], [9, 2.5], [6, 9.3]];

/** For the curved border, the last ripe fruit lies at the top left. */
export const CURVED = { size: 3.5, sweetness: 8.5, C: 10 };

/** An SVM for all the fruit, with the reader's own ripe one last. */
export function fit({ size, sweetness, C, gamma, units }: Setup): Svm {
  const points = [...UNRIPE, ...RIPE, [size, sweetness]];
  const perCm = units === 'mm' ? 10 : 1;
  // With a product as the similarity, the votes add up to a straight border.
  const similarity = ([x, y]: Point, [u, v]: Point): number =>
    gamma === 0 ? x * u + y * v : Math.exp(-gamma * ((perCm * (x - u)) ** 2 + (y - v) ** 2));
  const alike = points.map((one) => points.map((other) => similarity(one, other)));
  const sides = points.map((_, row) => (row < UNRIPE.length ? -1 : 1));
  const { weights, intercept, support } = fitWeights(alike, sides, C);
  const votes = (point: Point): number[] => [
    ...support.map((row) => weights[row] * similarity(points[row], point)),
    intercept,
  ];
  return { points, support, votes, total: (point) => sum(votes(point)) };
}

/** The width of a straight margin. */
export const widthOf = ({ total }: Svm): number =>
  2 / Math.hypot(total([1, 0]) - total([0, 0]), total([0, 1]) - total([0, 0]));
