// Fills, scales and encodes, a few columns at a time. Whole frames between the steps would take several times the memory.
import * as ml from '../ml';
import type { Cell, Frame, Label } from '../ml';
import type { Candidate, EncoderName, Plan, ScalerName } from './plan';
import type { Feature, NumberFeature, Problem } from './problem';
import { countsOf } from './profile';

/** Gives some rows of the problem's features, or of other values for them, as numbers: first the scaled columns, then the encoded ones. */
export type Prepare = (
  rows: readonly number[],
  values?: readonly ArrayLike<Cell>[],
) => Frame<number>;

interface Step {
  readonly columns: readonly string[];
  /** Writes what a cell becomes into a row, from a position on. */
  write(cell: Cell, row: number[], from: number): void;
}

const SCALERS = {
  none: null,
  minmax: ml.minMaxScaler(),
  standard: ml.standardScaler(),
  robust: ml.robustScaler(),
};
const ENCODERS = { onehot: ml.oneHotEncoder(), ordinal: ml.ordinalEncoder({ unknownValue: -1 }) };
const BATCH = 16;
/** It sorts last, which is where scikit-learn puts its infrequent categories. */
const RARE = '\uFFFF';

/** Fits every step on the training rows. */
export function fitPreparation(
  { plan, numbers, categories }: Problem,
  { scaler = 'none', encoder = 'onehot' }: Candidate,
  train: readonly number[],
): Prepare {
  const batches = ml
    .range(Math.ceil(numbers.length / BATCH))
    .map((i) => numbers.slice(i * BATCH, (i + 1) * BATCH));
  const steps = [
    ...batches.flatMap((features) => fitNumbers(features, train, scaler)),
    ...categories.map((feature) => fitCategories(feature, train, encoder, plan)),
  ];
  const own = [...numbers, ...categories].map(({ values }) => values);
  return (rows, values = own) => frameOf(steps, rows, values);
}

function frameOf(
  steps: readonly Step[],
  positions: readonly number[],
  values: readonly ArrayLike<Cell>[],
): Frame<number> {
  const columns = steps.flatMap((step) => step.columns);
  // An array that starts with fractions holds any number compactly.
  const blank = columns.map(() => 0.5);
  const rows = positions.map((position) => {
    const row = blank.slice();
    for (let i = 0, from = 0; i < steps.length; from += steps[i++].columns.length)
      steps[i].write(values[i][position], row, from);
    return row;
  });
  return { columns, rows };
}

/** A gap gets the median, or 0 if there are only gaps, as with scikit-learn's `keep_empty_features`. */
function fitNumbers(
  features: readonly NumberFeature[],
  train: readonly number[],
  scaler: ScalerName,
): Step[] {
  const columns = features.map(({ name }) => name);
  const fillings = features.map(({ values }) => {
    if (!values.includes(NaN)) return 0;
    const present = ml.take(values as number[], train).filter((cell) => !Number.isNaN(cell));
    return present.length > 0 ? ml.median(present) : 0;
  });
  const filled = columns.map((name, i) => scaling(name, fillings[i]));
  const cells = features.map(({ values }) => values);
  const fitted = SCALERS[scaler]?.fit(frameOf(filled, train, cells));
  return columns.map((name, i) => scaling(name, fillings[i], fitted?.centre[i], fitted?.scale[i]));
}

function scaling(name: string, filling: number, centre = 0, scale = 1): Step {
  return {
    columns: [name],
    write(cell, row, from) {
      row[from] = ((Number.isNaN(cell) ? filling : (cell as number)) - centre) / scale;
    },
  };
}

/** Pooling is as `min_frequency` in scikit-learn, whose one-hot encoder also takes an unseen category for a rare one. */
function fitCategories(
  { name, values }: Feature,
  train: readonly number[],
  encoder: EncoderName,
  { pool = 0 }: Plan,
): Step {
  const counts = countsOf(ml.take(values, train));
  const pooled = (cells: readonly Cell[]): Frame => ({
    columns: [name],
    rows: cells.map((cell) => {
      const count = counts.get(cell) ?? (encoder === 'onehot' ? 0 : pool);
      return [count < pool ? RARE : (cell as Label)];
    }),
  });
  const fitted = ENCODERS[encoder].fit(pooled([...counts.keys()]));
  // Each category is encoded once, and no cell holds an empty text, so that stands for the unseen ones.
  const known = [...counts.keys(), ''];
  const { columns, rows } = fitted.transform(pooled(known));
  const codes = new Map(known.map((cell, i) => [cell, rows[i]]));
  return {
    columns,
    write(cell, row, from) {
      const code = codes.get(cell) ?? rows[rows.length - 1];
      for (let i = 0; i < code.length; i++) row[from + i] = code[i];
    },
  };
}
