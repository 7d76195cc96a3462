import { describe, expect, test, vi } from 'vitest';
import * as ml from '../../../src/lib/ml';
import { expectClose } from '../../support/close';

const column = (...values) => values.map((value) => [value]);
const scaled = (scaler, training, later = training) =>
  scaler
    .fit(column(...training))
    .transform(column(...later))
    .rows.flat();

describe('scalers', () => {
  test.each([ml.standardScaler, ml.minMaxScaler, ml.robustScaler])(
    'a constant column has scale 1, in spite of rounding: %o',
    (make) => {
      expectClose(scaled(make(), [0.1, 0.1, 0.1], [0.1, 1.1]), [0, 1]);
      expectClose(scaled(make(), [0.3, 0.1 + 0.2, 0.3], [0.3, 1.3]), [0, 1]);
    },
  );

  test('a column of tiny values is not taken for a constant', () => {
    expectClose(scaled(ml.standardScaler(), [1e-9, 2e-9, 3e-9]), [
      -Math.sqrt(1.5),
      0,
      Math.sqrt(1.5),
    ]);
    expectClose(scaled(ml.minMaxScaler(), [1e-20, 2e-20, 3e-20]), [0, 0.5, 1]);
  });

  test('robust scaling leaves a column with no interquartile range at its size', () => {
    expect(scaled(ml.robustScaler(), [0, 0, 0, 0, 7])).toEqual([0, 0, 0, 0, 7]);
  });

  test('quartiles are interpolated', () => {
    expect([0.25, 0.5, 0.75].map((fraction) => ml.quantile([8, 1, 4, 2], fraction))).toEqual([
      1.75, 3, 5,
    ]);
  });

  test('a missing value is ignored in fitting, and stays missing', () => {
    expect(scaled(ml.standardScaler(), [1, null, 3])).toEqual([-1, NaN, 1]);
  });

  test('text, infinity and a column of nothing are refused by name', () => {
    expect(() => scaled(ml.standardScaler(), [1, 'tall'])).toThrow(/"tall" in column "x0".*Encode/);
    expect(() => scaled(ml.standardScaler(), [1, Infinity])).toThrow(/"Infinity" in column "x0"/);
    expect(() => scaled(ml.standardScaler(), [null, NaN])).toThrow(
      /only missing values in column "x0"/,
    );
  });
});

describe('encoders', () => {
  test('one-hot turns an unknown category into zeros, and counts it', () => {
    const encoder = ml
      .oneHotEncoder()
      .fit({ columns: ['island'], rows: column('Dream', 'Biscoe') });
    const later = column('Torgersen', 'Dream', 'Torgersen');
    expect(encoder.transform(later)).toEqual({
      columns: ['island_Biscoe', 'island_Dream'],
      rows: [
        [0, 0],
        [0, 1],
        [0, 0],
      ],
    });
    expect(encoder.countUnknown(later)).toBe(2);
  });

  test('codes follow the given order, or else sort as in NumPy', () => {
    expect(scaled(ml.ordinalEncoder({ categories: [['s', 'm', 'l']] }), ['l', 's'])).toEqual([
      2, 0,
    ]);
    expect(scaled(ml.ordinalEncoder(), ['b', 'Z', 'a', '__proto__'])).toEqual([3, 0, 2, 1]);
    expect(scaled(ml.ordinalEncoder(), [10, 9])).toEqual([1, 0]);
    expect(scaled(ml.ordinalEncoder({ unknownValue: -1 }), ['a'], ['b', 'a'])).toEqual([-1, 0]);
  });

  test('a category that has no code is refused', () => {
    expect(() => scaled(ml.ordinalEncoder(), ['a'], ['b'])).toThrow(
      /met "b" in column "x0", but knows only a/,
    );
    expect(() => ml.oneHotEncoder({ categories: [['a']] }).fit(column('b'))).toThrow(/met "b"/);
  });
});

describe('least squares', () => {
  test('a full set of one-hot columns gets the shortest weights', () => {
    const { model } = ml
      .makePipeline(ml.oneHotEncoder(), ml.linearRegression())
      .fit(column('A', 'A', 'B', 'B'), [1, 3, 5, 7]);
    expectClose([model.coef, model.intercept, model.rank], [-2, 2, 4, 1]);
  });

  test('the rank does not depend on units', () => {
    const { coef, rank } = ml.linearRegression().fit(
      [
        [1e8, 0],
        [2e8, 1],
        [3e8, 0],
        [4e8, 1],
      ],
      [1, 12, 3, 14],
    );
    expectClose([coef[0] * 1e8, coef[1], rank], [1, 10, 2]);
  });

  test.each([1e-1, 1e-3, 1e-5, 1e-7])('columns that differ by only %s are told apart', (gap) => {
    const X = ml.range(8).map((i) => [i, i + gap * (i % 3)]);
    const y = X.map(([a, b]) => 2 * a - 3 * b + 1);
    const { coef, rank } = ml.linearRegression().fit(X, y);
    expect([...coef, rank]).toEqual([expect.closeTo(2, 5), expect.closeTo(-3, 5), 2]);
  });

  test('a constant column gets no weight', () => {
    expectClose(
      ml.linearRegression().fit(
        [
          [0.1, 1],
          [0.1, 2],
          [0.1, 3],
        ],
        [2, 4, 6],
      ).coef,
      [0, 2],
    );
  });
});

describe('kNN', () => {
  test('more neighbours than rows is refused with both numbers', () => {
    expect(() => ml.kNeighborsClassifier().fit(column(1, 2, 3, 4), [0, 0, 1, 1])).toThrow(
      /5 neighbours among 4 training rows/,
    );
  });

  test('a tied vote goes to the first label, not to the nearest row', () => {
    expect(
      ml.kNeighborsClassifier({ nNeighbors: 2 }).fit(column(0, 10), ['b', 'a']).predict(column(1)),
    ).toEqual(['a']);
  });
});

describe('splitters', () => {
  test('a class too small for every fold is named in one warning', () => {
    const onWarning = vi.fn();
    expect(
      ml.repeatedStratifiedKFold({ nSplits: 3, nRepeats: 2, onWarning }).split([...'aaaaaab']),
    ).toHaveLength(6);
    expect(onWarning.mock.calls).toEqual([[expect.stringContaining('Class "b"')]]);
  });

  test('impossible splits are refused with the counts', () => {
    expect(() => ml.stratifiedKFold({ nSplits: 3 }).split([...'aabb'])).toThrow(
      /3 stratified folds.*only 2 rows/,
    );
    expect(() => ml.kFold().split([1, 2])).toThrow(/2 rows into 5 folds/);
    expect(() => ml.shuffleSplit({ testSize: 0.99 }).split([1, 2])).toThrow(
      /0.99 cannot split 2 rows/,
    );
    expect(() => ml.stratifiedShuffleSplit({ testSize: 0.5 }).split([...'aaab'])).toThrow(
      /"b" has only 1 row/,
    );
    expect(() => new ml.RandomState(-1)).toThrow(/but got -1/);
  });
});

describe('scores', () => {
  test('R² of a constant target is undefined, with the reason', () => {
    expect(() => ml.r2Score([5, 5, 5], [5, 4, 5])).toThrow(ml.UndefinedScoreError);
    expect(() => ml.r2Score([5, 5, 5], [5, 5, 5])).toThrow(/undefined: every true value is 5/);
  });

  test('lists of different lengths are refused', () => {
    expect(() => ml.accuracyScore([1, 2], [1])).toThrow(/got 1 for 2/);
  });

  test('cross-validation shows no step a test row while it fits', () => {
    const seen = [];
    const spy = { fit: (X) => (seen.push(X.rows.flat()), ml.standardScaler().fit(X)) };
    ml.crossValScore(
      ml.makePipeline(spy, ml.linearRegression()),
      column(0, 1, 2, 3, 4, 5),
      [0, 1, 2, 3, 4, 5],
      { cv: ml.kFold({ nSplits: 3 }), scoring: ml.r2Score },
    );
    expect(seen).toEqual([
      [2, 3, 4, 5],
      [0, 1, 4, 5],
      [0, 1, 2, 3],
    ]);
  });
});

test.each([
  [() => ml.kNeighborsClassifier({ n_neighbors: 3 }), 'no option "n_neighbors"'],
  [() => ml.svc({ c: 3 }), 'no option "c"'],
  [() => ml.stratifiedKFold({ random_state: 3 }), 'no option "random_state"'],
  [() => ml.stratifiedShuffleSplit({ test_size: 3 }), 'no option "test_size"'],
  [() => ml.trainTestSplit([[1], [2]], [1, 2], { seed: 3 }), 'no option "seed"'],
  [() => ml.oneHotEncoder({ drop: 'first' }).fit([['a']]), 'no option "drop"'],
  [() => ml.pairedTTest([1, 3], [1, 2], { alternative: 'less' }), 'no option "alternative"'],
  [() => ml.makePipeline(ml.standardScaler, ml.svc()), 'Step 1 of the pipeline cannot be fitted'],
  [
    () => ml.crossValScore(ml.svc(), [[1]], [1], { cv: 5, scoring: 'accuracy' }),
    'needs a splitter and a metric',
  ],
  [() => ml.scoreFrom([0.4], 9, '') >= ml.scoreFrom([0.8], 9, ''), 'Use its .mean'],
])('slip %# is refused instead of ignored', (slip, message) => {
  expect(slip).toThrow(message);
});

test.each(['standardScaler', 'minMaxScaler', 'robustScaler', 'linearRegression'])(
  '%s refuses an option, since it has none',
  (name) => {
    expect(() => ml[name]({ withMean: false })).toThrow('There is no option "withMean" here.');
  },
);

test('an SVM refuses what would give NaN, or take gigabytes', () => {
  expect(() => ml.svc().fit([[0], [1e-160]], [0, 1])).toThrow(/cannot work out gamma/);
  const y = ml.range(20_001).map((row) => row % 2);
  expect(() =>
    ml.svc().fit(
      y.map((value) => [value]),
      y,
    ),
  ).toThrow(/at most 20000, but got 20001/);
});
