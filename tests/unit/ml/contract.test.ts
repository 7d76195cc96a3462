import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as ml from '../../../src/lib/ml';
import { expectClose } from '../../support/close';

const numbers = {
  columns: ['size', 'mass'],
  rows: [
    [1, 30],
    [2, 11],
    [4, 25],
    [8, 47],
    [16, 2],
    [23, 38],
  ],
};
const words = {
  columns: ['size', 'mass'],
  rows: [
    ['s', 'x'],
    ['m', 'y'],
    ['l', 'x'],
    ['s', 'y'],
    ['m', 'x'],
    ['l', 'y'],
  ],
};
const y = [0, 1, 0, 1, 1, 0];

/** Works for any number of rows, and in any order. */
const ON_ITSELF = {
  description: '',
  split: ({ length }) => [{ train: ml.range(length), test: ml.range(length) }],
};

const ESTIMATORS = {
  minMaxScaler: { make: ml.minMaxScaler, keepsMissing: true },
  standardScaler: { make: ml.standardScaler, keepsMissing: true },
  robustScaler: { make: ml.robustScaler, keepsMissing: true },
  ordinalEncoder: { make: ml.ordinalEncoder, X: words },
  oneHotEncoder: { make: ml.oneHotEncoder, X: words },
  makeColumnTransformer: {
    make: () =>
      ml.makeColumnTransformer([ml.standardScaler(), ['size']], ['passthrough', ['mass']]),
    keepsMissing: true,
  },
  usualPreparation: {
    make: () => ml.usualPreparation([], ['size', 'mass']),
    answersDespiteGaps: true,
  },
  kNeighborsClassifier: { make: () => ml.kNeighborsClassifier({ nNeighbors: 1 }) },
  linearRegression: { make: ml.linearRegression },
  kNeighborsRegressor: { make: () => ml.kNeighborsRegressor({ nNeighbors: 1 }) },
  gradientDescentRegressor: { make: () => ml.gradientDescentRegressor({ learningRate: 0.001 }) },
  dummyClassifier: { make: ml.dummyClassifier, answersDespiteGaps: true },
  dummyRegressor: { make: ml.dummyRegressor, answersDespiteGaps: true },
  simpleImputer: { make: () => ml.simpleImputer({ addIndicator: true }), answersDespiteGaps: true },
  selectKBest: { make: () => ml.selectKBest({ k: 2 }) },
  targetEncoder: { make: ml.targetEncoder, X: words },
  gridSearchCV: {
    make: () =>
      ml.gridSearchCV(ml.svc, [{ gamma: 'auto' }], { cv: ON_ITSELF, scoring: ml.accuracyScore }),
  },
  svc: { make: () => ml.svc({ gamma: 'auto' }) },
  logisticRegression: { make: ml.logisticRegression },
  ridge: { make: ml.ridge },
  decisionTreeClassifier: { make: ml.decisionTreeClassifier },
  decisionTreeRegressor: { make: ml.decisionTreeRegressor },
  // A bootstrap draws rows by position, so with it their order would matter.
  randomForestClassifier: {
    make: () => ml.randomForestClassifier({ nEstimators: 5, bootstrap: false }),
  },
  randomForestRegressor: {
    make: () => ml.randomForestRegressor({ nEstimators: 5, bootstrap: false }),
  },
  pca: { make: ml.pca },
  polynomialFeatures: { make: ml.polynomialFeatures },
  logTransformer: { make: ml.logTransformer, keepsMissing: true },
  makePipeline: { make: () => ml.makePipeline(ml.standardScaler(), null, ml.linearRegression()) },
};

const apply = (fitted, X) => (fitted.predict ? fitted.predict(X) : fitted.transform(X).rows);

/** A new export must join this list or the suite. Calling it to find out would miss one that needs arguments. */
const NOT_ESTIMATORS = `
  mostFrequent range sortedUnique take columnValues takeColumns takeRows RandomState seedsFrom
  extent mean median quantile standardDeviation sum variance normalQuantile rbfKernel fClassif
  accuracyScore balancedAccuracyScore confusionMatrix meanAbsoluteError r2Score
  countWins crossValidate crossValPredict crossValScore scoreFrom splitPredictor parameterGrid
  kFold repeatedKFold stratifiedKFold repeatedStratifiedKFold shuffleSplit stratifiedShuffleSplit
  groupKFold timeSeriesSplit trainTestSplit randomOverSampler
  meanSquaredError rootMeanSquaredError precisionScore recallScore f1Score logLoss brierScoreLoss
  rocCurve rocAucScore precisionRecallCurve averagePrecisionScore calibrationCurve
  validationCurve learningCurve permutationImportance bootstrapInterval crossValPredictProba
  getScorer makeScorer treeLayout treeText
  correctedTTest pairedTTest welchTTest ConvergenceError UndefinedScoreError
  argmax argsort cumsum pluck scoreSplits splitExamples takeExamples
`.match(/\w+/g);

test('every export of the library is in the suite, or is listed as no estimator', () => {
  expect(Object.keys(ml).sort()).toEqual([...Object.keys(ESTIMATORS), ...NOT_ESTIMATORS].sort());
});

describe.each(Object.entries(ESTIMATORS))(
  '%s',
  (_, { make, X = numbers, keepsMissing = false, answersDespiteGaps = false }) => {
    const withGap = (gap) => ({
      ...X,
      rows: X.rows.map((row, i) => (i === 2 ? [row[0], gap] : row)),
    });

    test('a second fit leaves the first as it was, and owes nothing to it', () => {
      const estimator = make();
      const first = estimator.fit(X, y);
      const before = apply(first, X);
      const part = ml.takeRows(X, [0, 1, 2]);
      const second = estimator.fit(part, [1, 0, 1]);
      expect(apply(first, X)).toEqual(before);
      expect(apply(second, part)).toEqual(apply(make().fit(part, [1, 0, 1]), part));
    });

    test('the fitted object and its lists are frozen', () => {
      const fitted = make().fit(X, y);
      expect([fitted, ...Object.values(fitted).filter(Array.isArray)].every(Object.isFrozen)).toBe(
        true,
      );
    });

    test('the order of the training rows does not matter', () => {
      const order = [3, 0, 5, 1, 4, 2];
      expectClose(
        apply(make().fit(ml.takeRows(X, order), ml.take(y, order)), X),
        apply(make().fit(X, y), X),
      );
    });

    test('a row gets the same answer alone as in company', () => {
      const fitted = make().fit(X, y);
      expect(X.rows.flatMap((row) => apply(fitted, [row]))).toEqual(apply(fitted, X));
    });

    test('one training row is enough', () => {
      const one = ml.takeRows(X, [0]);
      expect(
        apply(make().fit(one, [1]), one)
          .flat()
          .every(Number.isFinite),
      ).toBe(true);
    });

    test('no training rows are refused, and no later rows give no answers', () => {
      expect(() => make().fit({ ...X, rows: [] }, [])).toThrow(/0 rows/);
      expect(apply(make().fit(X, y), [])).toEqual([]);
    });

    test('rows of the wrong width are refused with both counts', () => {
      expect(() => apply(make().fit(X, y), [[X.rows[0][0]]])).toThrow(
        /fitted on 2 columns, but got 1/,
      );
      expect(() => make().fit([X.rows[0], [X.rows[1][0]]], [0, 1])).toThrow(
        /index 1 has 1 values.*2 columns/,
      );
    });

    test('columns in another order are refused', () => {
      expect(() => apply(make().fit(X, y), ml.takeColumns(X, ['mass', 'size']))).toThrow(
        /size, mass, but got mass, size/,
      );
    });

    test.each([null, NaN])(
      answersDespiteGaps
        ? '%s is no obstacle'
        : keepsMissing
          ? '%s stays missing'
          : '%s is refused, naming the column',
      (gap) => {
        if (answersDespiteGaps) {
          expect(
            apply(make().fit(withGap(gap), y), withGap(gap))
              .flat()
              .every(Number.isFinite),
          ).toBe(true);
        } else if (keepsMissing) {
          expect(
            apply(make().fit(withGap(gap), y), withGap(gap)).map((row) => Number.isNaN(row[1])),
          ).toEqual([false, false, true, false, false, false]);
        } else {
          expect(() => make().fit(withGap(gap), y)).toThrow(/missing value in column "mass"/);
          expect(() => apply(make().fit(X, y), withGap(gap))).toThrow(
            /missing value in column "mass"/,
          );
        }
      },
    );

    test('it neither changes its input nor holds on to it', () => {
      const [ownX, ownY] = structuredClone([X, y]);
      const fitted = make().fit(ownX, ownY);
      const before = apply(fitted, ownX);
      expect([ownX, ownY]).toEqual([X, y]);
      for (const list of [...ownX.rows, ownX.columns, ownY]) list.fill(99);
      expect(apply(fitted, X)).toEqual(before);
    });
  },
);

const WITH_PROBABILITIES = Object.entries(ESTIMATORS).filter(
  ([, { make, X = numbers }]) => 'predictProba' in make().fit(X, y),
);

test('the classifiers with probabilities are those that have them in scikit-learn', () => {
  expect(WITH_PROBABILITIES.map(([name]) => name).sort()).toEqual([
    'decisionTreeClassifier',
    'dummyClassifier',
    'kNeighborsClassifier',
    'logisticRegression',
    'randomForestClassifier',
  ]);
});

test.each(WITH_PROBABILITIES)(
  '%s gives each sorted class a probability, and predicts the likeliest',
  (_, { make }) => {
    const cell = fc.integer({ min: -5, max: 5 });
    const examples = fc.array(fc.tuple(cell, cell, fc.constantFrom('c', 'a', 'b')), {
      minLength: 1,
      maxLength: 20,
    });
    fc.assert(
      fc.property(examples, (rows) => {
        const [X, labels] = [rows.map((row) => row.slice(0, 2)), rows.map((row) => row[2])];
        const fitted = make().fit(X, labels);
        expect(fitted.classes).toEqual([...new Set(labels)].sort());
        const predicted = fitted.predict(X);
        fitted.predictProba(X).forEach((shares, i) => {
          expect(shares).toHaveLength(fitted.classes.length);
          expect(Math.min(...shares)).toBeGreaterThanOrEqual(0);
          expectClose(
            shares.reduce((a, b) => a + b),
            1,
          );
          expectClose(shares[fitted.classes.indexOf(predicted[i])], Math.max(...shares));
        });
      }),
    );
  },
);
