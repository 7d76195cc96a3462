import { alike, definePart, defineQuestion } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

const SIZES = ['bill_length_mm', 'bill_depth_mm', 'flipper_length_mm', 'body_mass_g'];

const standardError = (accuracy: number, rows: number): number =>
  Math.sqrt((accuracy * (1 - accuracy)) / rows);

/** What the listing prints. */
export const listing = definePart({
  data: ['penguins'],
  settings: { seed: { type: 'seed', default: 0 } },
  run({ data: { penguins }, settings: { seed: randomState } }) {
    const birds = penguins.dropMissing(['sex']);
    const y = birds.categories('sex');
    const split = ml.trainTestSplit(birds.select(SIZES), y, { stratify: y, randomState });
    const { XTrain, yTrain, XTest, yTest } = split;
    const model = ml.makePipeline(ml.standardScaler(), ml.logisticRegression<string>());
    const cv = ml.stratifiedKFold({ nSplits: 5, shuffle: true, randomState });
    return {
      validated: ml.crossValScore(model, XTrain, yTrain, { cv, scoring: 'accuracy' }),
      sealed: ml.accuracyScore(yTest, model.fit(XTrain, yTrain).predict(XTest)),
    };
  },
  figures: ({ validated, sealed }) =>
    alike('.1%', {
      penguinsCv: [validated, 'Cross-validated accuracy of logistic regression for sex.'],
      penguinsSealed: [sealed, 'Its accuracy on the quarter of the penguins that was sealed.'],
    }),
});

/** The sum in "Check yourself": one score on some rows, and then on as many more. */
export const sum = defineQuestion(
  {
    rightIn100: [[80, 70, 75, 85, 90], 'd', 'A made-up accuracy, in 100.'],
    eachSet: [[400, 100, 200, 300, 500, 600], 'd', 'The rows in each of two made-up sets.'],
  },
  ({ rightIn100, eachSet }) => {
    const error = 100 * standardError(rightIn100 / 100, eachSet);
    return alike('.1f points', {
      oneError: [error, 'The standard error of one score.'],
      gapError: [Math.hypot(error, error), 'The standard error of the gap between two scores.'],
      margin: [2 * Math.hypot(error, error), 'Two standard errors of the gap.'],
      oneSided: [2 * error, 'Two standard errors of one score.'],
      added: [2 * (error + error), 'Twice the sum of the two standard errors.'],
    });
  },
);
