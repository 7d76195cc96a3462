import {
  checkNumericTargets,
  checkTargets,
  numericFrame,
  refuseOthers,
  sameColumnsAs,
  trainingFrame,
} from '../checks';
import { frozen, type FittedModel, type Model } from '../estimator';
import { presentNumbers } from '../frame';
import { zeros } from '../packed';
import { isConstant, mean } from '../statistics';
import { dot } from '../vectors';
import { leastSquares } from './least-squares';

const NAME = 'linearRegression';

export interface FittedLinearRegression extends FittedModel<number> {
  /** One weight for each column. */
  readonly coef: readonly number[];
  readonly intercept: number;
  /** How many columns say something that the others do not. */
  readonly rank: number;
}

/** Predicts intercept + weight × value + …, with the weights that make the squared errors smallest. */
export function linearRegression(
  options: Record<string, never> = {},
): Model<number, FittedLinearRegression> {
  refuseOthers(options);
  return {
    fit(X, y) {
      const training = numericFrame(NAME, trainingFrame(NAME, X), 'refuse');
      checkTargets(NAME, training.rows.length, y);
      checkNumericTargets(NAME, y);
      const columns = training.columns.map((_, column) => presentNumbers(training, column));
      // The best line passes through the means, so centring takes the intercept out of the problem.
      const { weights, rank } = leastSquares(columns.map(centred), centred(y));
      const intercept = mean(y) - dot(weights, columns.map(mean));
      const checked = sameColumnsAs(NAME, X);
      return frozen<FittedLinearRegression>({
        coef: [...weights],
        intercept,
        rank,
        predict: (later) =>
          numericFrame(NAME, checked(later), 'refuse').rows.map(
            (row) => intercept + dot(weights, row),
          ),
      });
    },
  };
}

function centred(values: readonly number[]): Float64Array {
  const offsets = zeros(values.length);
  if (isConstant(values)) return offsets;
  offsets.set(values);
  // The second pass removes the rounding of the first, which matters for values far from zero.
  for (let pass = 0; pass < 2; pass++) {
    let total = 0;
    for (let row = 0; row < offsets.length; row++) total += offsets[row];
    for (let row = 0; row < offsets.length; row++) offsets[row] -= total / offsets.length;
  }
  return offsets;
}
