import { oneHotEncoder } from '../encoders/one-hot';
import type { Transformer } from '../estimator';
import { standardScaler } from '../scalers/standard';
import { simpleImputer } from '../simple-imputer';
import {
  makeColumnTransformer,
  type ColumnStep,
  type FittedColumnTransformer,
} from './column-transformer';
import { makePipeline } from './pipeline';

/** What most mixed tables need: one-hot categories, and then numbers that are filled with the median and standardised. */
export function usualPreparation(
  categories: readonly string[],
  numbers: readonly string[],
): Transformer<FittedColumnTransformer> {
  const fillAndScale = makePipeline(simpleImputer({ strategy: 'median' }), standardScaler());
  const steps: ColumnStep[] = [
    [oneHotEncoder(), categories],
    [fillAndScale, numbers],
  ];
  return makeColumnTransformer(...steps.filter(([, columns]) => columns.length > 0));
}
