import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { dot } from '../vectors';
import { reflectToTriangle } from './triangle';

/** In a direction of unit length, anything smaller than this is rounding. */
const ROUNDING = 1e-12;

/**
 * The weights that bring the weighted sum of `columns` closest to `target`. It overwrites both.
 *
 * When columns repeat one another, as a full set of one-hot columns does, many sets of weights
 * fit equally well. This returns the shortest, as scikit-learn does.
 */
export function leastSquares(
  columns: readonly Float64Array[],
  target: Float64Array,
): { weights: number[]; rank: number } {
  // With all columns at unit length, a column in small units cannot be mistaken for rounding.
  const lengths = columns.map((column) => Math.sqrt(dot(column, column)) || 1);
  columns.forEach((column, j) => {
    for (let row = 0; row < column.length; row++) column[row] /= lengths[j];
  });
  reflectToTriangle([...columns, target]);
  // A wide table gets extra rows of zeros. They change nothing, and make the SVD return every direction.
  const matrix = Matrix.zeros(columns.length, columns.length);
  columns.forEach((column, j) =>
    column.subarray(0, j + 1).forEach((value, i) => matrix.set(i, j, value)),
  );
  const top = target.subarray(0, columns.length);
  const svd = new SingularValueDecomposition(matrix);
  const cutoff =
    svd.diagonal[0] * Math.max(ROUNDING, Math.max(target.length, columns.length) * Number.EPSILON);

  let weights = columns.map(() => 0);
  const freeDirections: number[][] = [];
  svd.diagonal.forEach((singularValue, k) => {
    const direction = svd.rightSingularVectors.getColumn(k);
    if (singularValue > cutoff) {
      const amount = dot(top, svd.leftSingularVectors.getColumn(k)) / singularValue;
      weights = weights.map((weight, j) => weight + (amount * direction[j]) / lengths[j]);
    } else {
      const free = direction.map((value, j) =>
        Math.abs(value) < ROUNDING ? 0 : value / lengths[j],
      );
      freeDirections.push(freeDirections.reduce(withoutPartAlong, free));
    }
  });
  // Moving along a free direction changes no prediction, so the shortest weights have no part along any.
  return {
    weights: freeDirections.reduce(withoutPartAlong, weights),
    rank: columns.length - freeDirections.length,
  };
}

function withoutPartAlong(vector: number[], direction: number[]): number[] {
  const amount = dot(vector, direction) / dot(direction, direction);
  return vector.map((value, i) => value - amount * direction[i]);
}
