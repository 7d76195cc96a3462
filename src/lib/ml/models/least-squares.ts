import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { dot, lengthOf } from '../vectors';
import { solveTriangle } from './back-substitution';
import { reflectToTriangle } from './householder';
import { shortestWeights } from './shortest-weights';

/** In a direction of unit length, anything smaller than this is rounding. */
const ROUNDING = 1e-12;

/**
 * Least squares: the weights that bring the weighted sum of `columns` closest to `target`. It
 * overwrites both.
 *
 * Mostly one set of weights is best, and a triangle gives it. But when columns repeat one another, as
 * a full set of one-hot columns does, many sets fit equally well. The singular value decomposition
 * (SVD) then splits the problem into directions that can each be solved alone, by one division. Some
 * are free: moving the weights along them changes no prediction. Of the best sets, this returns the
 * shortest, as scikit-learn does.
 *
 * Reference: Golub and Van Loan (2013), "Matrix Computations", chapter 5.
 */
export function leastSquares(
  columns: readonly number[][],
  target: number[],
): { weights: number[]; rank: number } {
  // With all columns at unit length, a column in small units cannot be mistaken for rounding.
  const lengths = columns.map((column) => lengthOf(column) || 1);
  columns.forEach((column, j) => {
    for (let row = 0; row < column.length; row++) column[row] /= lengths[j];
  });

  reflectToTriangle([...columns, target]);
  const topOfTarget = target.slice(0, columns.length);
  const only = solveTriangle(columns, topOfTarget);
  if (only) return { weights: only.map((value, j) => value / lengths[j]), rank: columns.length };

  const svd = new SingularValueDecomposition(upperTriangle(columns));
  const noise = Math.max(ROUNDING, Math.max(target.length, columns.length) * Number.EPSILON);

  const weights = columns.map(() => 0);
  const freeDirections: number[][] = [];
  svd.diagonal.forEach((singularValue, k) => {
    const direction = svd.rightSingularVectors.getColumn(k);
    if (singularValue > svd.diagonal[0] * noise) {
      const amount = dot(topOfTarget, svd.leftSingularVectors.getColumn(k)) / singularValue;
      direction.forEach((value, j) => (weights[j] += (amount * value) / lengths[j]));
    } else {
      freeDirections.push(
        direction.map((value, j) => (Math.abs(value) < ROUNDING ? 0 : value / lengths[j])),
      );
    }
  });
  return {
    weights: shortestWeights(weights, freeDirections),
    rank: columns.length - freeDirections.length,
  };
}

/** A wide table gets extra rows of zeros. They change nothing, and make the SVD return every direction. */
function upperTriangle(columns: readonly number[][]): Matrix {
  const matrix = Matrix.zeros(columns.length, columns.length);
  columns.forEach((column, j) => {
    column.slice(0, j + 1).forEach((value, i) => matrix.set(i, j, value));
  });
  return matrix;
}
