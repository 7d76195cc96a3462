import { alike, definePart } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

const WIDEST = ['mean_area', 'worst_area'];
const SIZES = ['bill_length_mm', 'bill_depth_mm', 'flipper_length_mm', 'body_mass_g'];
const GRID = ml.parameterGrid({ C: [1, 10], gamma: [0.003, 0.03, 0.3] });

const scaledSvm = (options: ml.SvcOptions = {}): ml.Model<string> =>
  ml.makePipeline(ml.standardScaler(), ml.svc<string>(options));

/** What the default settings do with all thirty features. */
export const defaults = definePart({
  data: ['cancer', 'penguins'],
  settings: { seed: { type: 'seed', default: 0 } },
  run({ data: { cancer, penguins }, settings: { seed } }) {
    const y = cancer.categories('diagnosis');
    const cv = ml.stratifiedKFold({ shuffle: true, randomState: seed });
    const score = (model: ml.Model<string>, columns = cancer.numberNames): ml.CrossValidation =>
      ml.crossValScore(model, cancer.select(columns), y, { cv, scoring: 'accuracy' });
    const inner = ml.stratifiedKFold({ nSplits: 3 });
    const birds = penguins.dropMissing();
    const [X, sexes] = [birds.select(SIZES), birds.categories('sex')];
    return {
      // What the right program in the exercise prints.
      sexes: ml.crossValScore(scaledSvm({ gamma: 0.1 }), X, sexes, { cv, scoring: 'accuracy' }),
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
  figures: ({ sexes, baseline, auto, unscaled, areasOnly, scaled, tuned }) =>
    alike('.1%', {
      sexes: [sexes, 'Mean accuracy for a penguin’s sex, standardised and with gamma 0.1.'],
      baseline: [baseline, 'Mean accuracy of always answering “benign”.'],
      auto: [auto, 'Mean accuracy of the SVM on 30 unscaled features, with gamma “auto”.'],
      unscaled: [unscaled, 'Mean accuracy of the default SVM on 30 unscaled features.'],
      areasOnly: [areasOnly, 'Mean accuracy of the default SVM on mean area and worst area.'],
      scaled: [scaled, 'Mean accuracy of the default SVM on 30 standardised features.'],
      tuned: [tuned, 'Mean accuracy with scaling, and a grid search inside each training part.'],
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
      statement:
        'Two area columns score within 1 point of all thirty. Scaling them moves under 1.5.',
      holds:
        Math.abs(unscaled.mean - areasOnly.mean) < 0.01 &&
        Math.abs(areasScaled.mean - areasOnly.mean) < 0.015,
    },
    tuningAddsLittle: {
      statement: 'After scaling, the grid search scores within 1.5 points of the defaults.',
      holds: Math.abs(tuned.mean - scaled.mean) < 0.015,
    },
  }),
});
