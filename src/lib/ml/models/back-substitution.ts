import { dot, lengthOf } from '../vectors';

/** If no column of the triangle's inverse is longer than this, no column nearly repeats the others. */
const LONGEST = 1e4;

/**
 * Solves an upper triangle of columns of unit length for `target`, or gives undefined if they are too
 * nearly dependent for that to be safe. It is many times quicker than an SVD.
 */
export function solveTriangle(
  columns: readonly (readonly number[])[],
  target: readonly number[],
): number[] | undefined {
  if (target.length < columns.length) return undefined;
  const rows = columns.map((_, i) => columns.map((column) => column[i]));
  // The last row has one unknown, and each row above it adds one more.
  const solve = (right: readonly number[]): number[] => {
    const unknowns = rows.map(() => 0);
    for (let i = rows.length - 1; i >= 0; i--)
      unknowns[i] = (right[i] - dot(rows[i], unknowns, i + 1)) / rows[i][i];
    return unknowns;
  };
  const isSafe = rows.every(
    (_, j) => lengthOf(solve(rows.map((_, i) => Number(i === j)))) < LONGEST,
  );
  return isSafe ? solve(target) : undefined;
}
