import { alike, byKey, definePart, slider, type Figure } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { binsOf, rowsByBin, sampleOf } from './binning';
import { shifted } from './forecast';
import { FOLDS, IN_FOLDS, partsOf, pipelineFor, SETTINGS } from './model';

const HALF = slider('One half becomes', 50, { min: 2, max: 50, unit: '%' });

type Grades = Record<'mean' | 'brier' | 'auc', number>;

const grade = (truth: readonly number[], probabilities: readonly number[]): Grades => ({
  mean: ml.mean(probabilities),
  brier: ml.brierScoreLoss(truth, probabilities),
  auc: ml.rocAucScore(truth, probabilities),
});

/** The one feature of the calibrator: the weighted sum that lay behind each probability. */
const logOdds = (probabilities: readonly number[]): number[][] =>
  probabilities.map((probability) => [Math.log(probability / (1 - probability))]);

/** One row of the table of test results. */
function figuresOf(name: string, whose: string, grades: Grades): Record<string, Figure> {
  const protocol = 'One stratified split, with a quarter of the rows held out';
  const figure = (value: number, format: Figure['format'], what: string): Figure => ({
    value,
    format,
    protocol,
    how: `${what} of ${whose}, on the test part.`,
  });
  return {
    [`${name}Says`]: figure(grades.mean, '.0%', 'The mean probability'),
    [`${name}Brier`]: figure(grades.brier, '.3f', 'The Brier score'),
    [`${name}Auc`]: figure(grades.auc, '.2f', 'The AUC'),
  };
}

export const repair = definePart({
  data: ['strikes'],
  settings: SETTINGS,
  view: { half: HALF },
  run({ data: { strikes }, settings: { seed } }) {
    const { XTrain, XTest, yTrain, yTest } = partsOf(strikes, seed);
    const model = pipelineFor('balanced');
    const heldOut = ml.pluck(ml.crossValPredictProba(model, XTrain, yTrain, { cv: FOLDS }), 1);
    const [tested, plain] = [model, pipelineFor('plain')].map((one) =>
      ml.pluck(one.fit(XTrain, yTrain).predictProba(XTest), 1),
    );
    const share = ml.mean(yTrain);
    const members = rowsByBin(heldOut);
    const stops = ml.range(HALF.max - HALF.min + 1).map((step) => {
      const half = HALF.min + step;
      const moved = heldOut.map((probability) => shifted(probability, half / 100));
      return {
        half,
        bins: binsOf(yTrain, moved, members),
        brier: ml.brierScoreLoss(yTrain, moved),
      };
    });

    const calibrator = ml.logisticRegression<number>({ C: Infinity }).fit(logOdds(heldOut), yTrain);
    const repaired = calibrator.predictProba(logOdds(tested)).map(([, damage]) => damage);
    // The control: if the weights alone did the harm, undoing them by arithmetic should mend it.
    const undone = tested.map((probability) => shifted(probability, share));
    const said = { constant: yTest.map(() => share), plain, balanced: tested, repaired, undone };
    return {
      rowCount: yTrain.length,
      sample: sampleOf(yTrain, heldOut),
      stops,
      best: stops[ml.argmax(stops.map(({ brier }) => -brier))].half,
      baseline: share * (1 - share),
      test: byKey(['constant', 'plain', 'balanced', 'repaired', 'undone'], (name) =>
        grade(yTest, said[name]),
      ),
    };
  },
  figures: ({ rowCount, best, test }) => ({
    ...alike(
      '.0%',
      { protocol: IN_FOLDS, rowCount },
      { best: [best / 100, 'What one half should become, for the lowest Brier score.'] },
    ),
    ...figuresOf('constant', 'always giving the training part’s share', test.constant),
    ...figuresOf('plain', 'the plain model', test.plain),
    ...figuresOf('balanced', 'the balanced model', test.balanced),
    ...figuresOf('repaired', 'the recalibrated balanced model', test.repaired),
    undoneBrier: figuresOf('undone', 'the model with its weights undone', test.undone).undoneBrier,
  }),
  claims: ({ stops, best, baseline, test: { constant, plain, balanced, repaired, undone } }) => ({
    losesToBaseline: {
      statement: 'The balanced model’s Brier score is worse than the baseline’s.',
      holds: stops[stops.length - 1].brier > baseline && balanced.brier > constant.brier,
    },
    nearTheShare: {
      statement: 'The best shift turns one half into 8% to 12%, and beats the baseline.',
      holds: Math.abs(best - 10) <= 2 && stops[best - HALF.min].brier < baseline,
    },
    sameRanking: {
      statement: 'The plain, balanced and recalibrated models have test AUCs within 0.02.',
      holds: [balanced, repaired].every(({ auc }) => Math.abs(auc - plain.auc) < 0.02),
    },
    mended: {
      statement: 'Recalibration brings the test Brier score within 0.003 of the plain model’s.',
      holds: Math.abs(repaired.brier - plain.brier) < 0.003,
    },
    weightsDidIt: {
      statement:
        'Undoing the weights brings the test Brier score within 0.003 of the plain model’s.',
      holds: Math.abs(undone.brier - plain.brier) < 0.003,
    },
  }),
});
