import { range } from '../../lib/ml/arrays';
import { classifyGrid } from './classify-grid';

export type Point = readonly [x: number, y: number];
export type Domain = readonly [low: number, high: number];

/** The grid is made of blocks of this many steps. Neighbouring blocks share their edge cells. */
const BLOCK = 4;
const COLUMNS = 30 * BLOCK + 1;
const ROWS = 40 * BLOCK + 1;

/**
 * The part of a plane that goes to each class, as GeoJSON. It asks `classify` about a grid of
 * points, and joins each row's runs of one class into rectangles. It always looks at the `known`
 * points, since a training row can have a tiny island of its own.
 */
export function* decisionRegions(
  [left, right]: Domain,
  [bottom, top]: Domain,
  classCount: number,
  classify: (points: Point[]) => readonly number[],
  known: readonly Point[] = [],
): Generator<void, { type: 'MultiPolygon'; coordinates: number[][][][] }[]> {
  const x = (column: number): number => left + ((right - left) * column) / COLUMNS;
  const y = (row: number): number => bottom + ((top - bottom) * row) / ROWS;
  const classes = yield* classifyGrid(
    { columns: COLUMNS, rows: ROWS, block: BLOCK },
    (cells) => classify(cells.map(([column, row]): Point => [x(column + 0.5), y(row + 0.5)])),
    known.map(([across, up]) => [
      Math.floor((COLUMNS * (across - left)) / (right - left)),
      Math.floor((ROWS * (up - bottom)) / (top - bottom)),
    ]),
  );

  const rectangles = range(classCount).map((): number[][][][] => []);
  for (let row = 0; row < ROWS; row++) {
    for (let start = 0, end = 1; end <= COLUMNS; end++) {
      const group = classes[row * COLUMNS + start];
      if (end < COLUMNS && classes[row * COLUMNS + end] === group) continue;
      const corners = [
        [start, row],
        [end, row],
        [end, row + 1],
        [start, row + 1],
        [start, row],
      ];
      rectangles[group].push([corners.map(([i, j]) => [x(i), y(j)])]);
      start = end;
    }
  }
  return rectangles.map((coordinates) => ({ type: 'MultiPolygon', coordinates }));
}
