import { alike, defineExperiment, definePart } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { FOLDS, partsOf, pipelineFor, SETTINGS } from './model';
import { practice } from './practice';
import { promises } from './promises';

const MODELS = {
  constant: 'baseline',
  plain: 'plain',
  balanced: 'balanced',
  repaired: 'recalibrated',
};
const TEST = { protocol: 'One stratified split, with a quarter of the rows held out' };

/** The one feature of the calibrator: the weighted sum that lay behind each probability. */
const logOdds = (probabilities: number[][]): number[][] =>
  probabilities.map(([, damage]) => [Math.log(damage / (1 - damage))]);

/** Platt scaling, and the table of test results. */
const repair = definePart({
  data: ['strikes'],
  settings: SETTINGS,
  run({ data: { strikes }, settings: { seed } }) {
    const { XTrain, XTest, yTrain, yTest } = partsOf(strikes, seed);
    const heldOut = ml.crossValPredictProba(pipelineFor('balanced'), XTrain, yTrain, { cv: FOLDS });
    const platt = ml.logisticRegression<number>({ C: Infinity }).fit(logOdds(heldOut), yTrain);
    const plain = pipelineFor('plain').fit(XTrain, yTrain).predictProba(XTest);
    const balanced = pipelineFor('balanced').fit(XTrain, yTrain).predictProba(XTest);
    const fitted = [plain, balanced, platt.predictProba(logOdds(balanced))];
    const constant = Array<number>(yTest.length).fill(ml.mean(yTrain));
    return [constant, ...fitted.map((both) => ml.pluck(both, 1))].map((risks) => ({
      says: ml.mean(risks),
      brier: ml.brierScoreLoss(yTest, risks),
      auc: ml.rocAucScore(yTest, risks),
    }));
  },
  figures(grades) {
    const rows = Object.entries(MODELS).map(([key, name], i) => ({
      ...alike('.0%', TEST, { [`${key}Says`]: [grades[i].says, `Mean probability: ${name}.`] }),
      ...alike('.3f', TEST, { [`${key}Brier`]: [grades[i].brier, `Brier score: ${name}.`] }),
      ...alike('.2f', TEST, { [`${key}Auc`]: [grades[i].auc, `AUC: ${name}.`] }),
    }));
    return Object.assign({}, ...rows);
  },
  claims: ([constant, plain, balanced, repaired]) => ({
    losesToBaseline: {
      statement: 'The balanced model’s test Brier score is worse than the baseline’s.',
      holds: balanced.brier > constant.brier,
    },
    sameRanking: {
      statement: 'The plain, balanced and recalibrated models have test AUCs within 0.02.',
      holds: [balanced, repaired].every(({ auc }) => Math.abs(auc - plain.auc) < 0.02),
    },
    mended: {
      statement: 'Recalibration brings the test Brier score within 0.003 of the plain model’s.',
      holds: Math.abs(repaired.brier - plain.brier) < 0.003,
    },
  }),
});

export default defineExperiment({ promises, repair, practice });
