import { alike, definePart } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

const WIDEST = ['mean_area', 'worst_area'];
const GRID = ml.parameterGrid({ C: [1, 10], gamma: [0.003, 0.03, 0.3] });

const scaledSvm = (options: ml.SvcOptions = {}): ml.Model<string> =>
  ml.makePipeline(ml.standardScaler(), ml.svc<string>(options));

/** What the default settings do with all thirty features. */
export const defaults = definePart({
  data: ['cancer'],
  settings: { seed: { type: 'seed', default: 0 } },
  run({ data: { cancer }, settings: { seed } }) {
    const y = cancer.categories('diagnosis');
    const cv = ml.stratifiedKFold({ shuffle: true, randomState: seed });
    const score = (model: ml.Model<string>, columns = cancer.numberNames): ml.CrossValidation =>
      ml.crossValScore(model, cancer.select(columns), y, { cv, scoring: 'accuracy' });
    const inner = ml.stratifiedKFold({ nSplits: 3 });
    return {
      baseline: score(ml.dummyClassifier<string>()),
      auto: score(ml.svc<string>({ gamma: 'auto' })),
      unscaled: score(ml.svc<string>()),
      // The control: if the widest columns rule the distance, the others will not be missed.
      areasOnly: score(ml.svc<string>(), WIDEST),
      // A second control: scaling might help even with no other column to bring in.
      areasScaled: score(scaledSvm(), WIDEST),
      scaled: score(scaledSvm()),
      tuned: score(ml.gridSearchCV(scaledSvm, GRID, { cv: inner, scoring: 'accuracy' })),
    };
  },
  figures: ({ baseline, auto, unscaled, areasOnly, scaled, tuned }) => ({
    lumps: { value: scaled.rowCount, format: 'd', how: 'The rows in the file.', settings: null },
    ...alike('.1%', {
      baseline: [baseline, 'Mean accuracy of always answering “benign”.'],
      auto: [auto, 'Mean accuracy of the SVM on 30 unscaled features, with gamma “auto”.'],
      unscaled: [unscaled, 'Mean accuracy of the default SVM on 30 unscaled features.'],
      areasOnly: [areasOnly, 'Mean accuracy of the default SVM on mean area and worst area.'],
      scaled: [scaled, 'Mean accuracy of the default SVM on 30 standardised features.'],
      tuned: [tuned, 'Mean accuracy with scaling, and a grid search inside each training part.'],
    }),
  }),
  claims: ({ baseline, auto, unscaled, areasOnly, areasScaled, scaled, tuned }) => ({
    scalingStillHelps: {
      statement: 'With the default settings, standardising adds between 3 and 10 points.',
      holds: scaled.mean - unscaled.mean > 0.03 && scaled.mean - unscaled.mean < 0.1,
    },
    autoIsBaseline: {
      statement: 'Unscaled, gamma “auto” scores the same as the baseline.',
      holds: Math.abs(auto.mean - baseline.mean) < 0.001,
    },
    othersAreWasted: {
      statement: 'Unscaled, two area columns score within 1 point of all thirty columns.',
      holds: Math.abs(unscaled.mean - areasOnly.mean) < 0.01,
    },
    gainIsFromOthers: {
      statement: 'Standardising changes the score of the two area columns by under 1.5 points.',
      holds: Math.abs(areasScaled.mean - areasOnly.mean) < 0.015,
    },
    tuningAddsLittle: {
      statement: 'After scaling, the grid search scores within 1.5 points of the defaults.',
      holds: Math.abs(tuned.mean - scaled.mean) < 0.015,
    },
  }),
});
