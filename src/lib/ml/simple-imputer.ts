import { mostFrequent, range } from './arrays';
import { numericFrame, oneOf, refuseOthers, sameColumnsAs, trainingFrame } from './checks';
import { frozen, type FittedTransformer, type Transformer } from './estimator';
import { presentNumbers } from './frame';
import { mean, median } from './statistics';

const NAME = 'simpleImputer';

export interface ImputerOptions {
  /** What to fill a gap with. Default "mean". */
  readonly strategy?: 'mean' | 'median' | 'mostFrequent' | 'constant';
  /** The value for "constant". Default 0. */
  readonly fillValue?: number;
  /** Whether to add a 0-or-1 column that marks the gaps, for each column that had any in training. */
  readonly addIndicator?: boolean;
}

export interface FittedImputer extends FittedTransformer {
  /** The value that fills each column's gaps. */
  readonly statistics: readonly number[];
}

/**
 * Fills each gap in a number column with a value learned from that column's training rows.
 * A column with no values at all is filled with 0, as with scikit-learn's `keep_empty_features`.
 */
export function simpleImputer({
  strategy = 'mean',
  fillValue = 0,
  addIndicator = false,
  ...others
}: ImputerOptions = {}): Transformer<FittedImputer> {
  refuseOthers(others);
  const summarise = oneOf<(values: number[]) => number>('strategy', strategy, {
    mean,
    median,
    mostFrequent,
    constant: () => fillValue,
  });
  return {
    fit(X) {
      const training = numericFrame(NAME, trainingFrame(NAME, X), 'keep');
      const present = training.columns.map((_, column) => presentNumbers(training, column));
      const statistics = present.map((values) =>
        values.length > 0 || strategy === 'constant' ? summarise(values) : 0,
      );
      const marked = addIndicator
        ? range(present.length).filter((j) => present[j].length < training.rows.length)
        : [];
      const checked = sameColumnsAs(NAME, X);
      return frozen<FittedImputer>({
        statistics,
        transform(later) {
          const { columns, rows } = numericFrame(NAME, checked(later), 'keep');
          return {
            columns: [...columns, ...marked.map((j) => `missingindicator_${columns[j]}`)],
            rows: rows.map((row) =>
              row
                .map((value, j) => (Number.isNaN(value) ? statistics[j] : value))
                .concat(marked.map((j) => Number(Number.isNaN(row[j])))),
            ),
          };
        },
      });
    },
  };
}
