import { alike, definePart, type Table } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { SURE_ENOUGH } from './curve';

const MODEL = ml.makePipeline(ml.standardScaler(), ml.logisticRegression<number>());
const FOLDS = { protocol: '5 stratified folds, with every bird’s held-out answer counted once' };

/** The birds of one species whose sex is known, with their masses in kg. 1 is male. */
export function flockOf(penguins: Table, wanted: 'Adelie' | 'Gentoo'): ml.Examples<number> {
  const known = penguins.dropMissing();
  const X = known.numbers('body_mass_g').map((grams) => [grams / 1000]);
  const y = known.categories('sex').map((sex) => Number(sex === 'MALE'));
  const rows = known.categories('species').flatMap((name, row) => (name === wanted ? row : []));
  return ml.takeExamples({ X, y }, rows);
}

/** Each bird is judged by a model that has not seen it. */
export const doubt = definePart({
  data: ['penguins'],
  settings: { seed: { type: 'seed', default: 0 } },
  run({ data: { penguins }, settings: { seed } }) {
    const [{ X, y }, gentoos] = [flockOf(penguins, 'Adelie'), flockOf(penguins, 'Gentoo')];
    const cv = ml.stratifiedKFold({ shuffle: true, randomState: seed });
    const both = ml.crossValPredictProba(MODEL, X, y, { cv });
    const wrong = both.map((own, row) => Number(ml.argmax(own) !== y[row]));
    const [sent, trusted] = [true, false].map((isInDoubt) =>
      wrong.filter((_, row) => Math.max(...both[row]) < SURE_ENOUGH === isInDoubt),
    );
    const females = gentoos.X.filter((_, row) => gentoos.y[row] === 0);
    const strangers = ml.pluck(MODEL.fit(X, y).predictProba(females), 1);
    // The control: mass does tell a Gentoo's sex, to a model that has learned from Gentoos.
    const own = ml.accuracyScore(
      gentoos.y,
      ml.crossValPredict(MODEL, gentoos.X, gentoos.y, { cv }),
    );
    return { wrong, sent, trusted, loss: ml.logLoss(y, both), strangers, own };
  },
  figures: ({ wrong, sent, trusted, loss, strangers, own }) => ({
    ...alike('d', FOLDS, {
      mistakes: [ml.sum(wrong), 'The birds given the wrong sex from their mass.'],
      sent: [sent.length, 'The birds about which the model is less than 80% sure.'],
      caught: [ml.sum(sent), 'The mistakes about which the model is less than 80% sure.'],
    }),
    ...alike('.1%', FOLDS, {
      accuracy: [1 - ml.mean(wrong), 'The accuracy of logistic regression on mass.'],
      whenSure: [1 - ml.mean(trusted), 'The accuracy where the model is at least 80% sure.'],
      whenUnsure: [1 - ml.mean(sent), 'The accuracy where the model is less than 80% sure.'],
      gentoosOwn: [own, 'The accuracy on Gentoos of a model fitted to Gentoos’ masses.'],
    }),
    ...alike('.2f', FOLDS, { massLoss: [loss, 'The log loss of logistic regression on mass.'] }),
    ...alike('.1%', {
      gentooSureness: [
        ml.median(strangers),
        'Median probability of “male”, for female Gentoos.',
        null,
      ],
    }),
  }),
  claims: ({ sent, trusted, strangers, own }) => ({
    mistakesGather: {
      statement: 'The birds under 80% sure hold over three quarters of the mistakes, but not all.',
      holds: ml.sum(sent) > 3 * ml.sum(trusted) && ml.sum(trusted) > 0,
    },
    strangersFoolIt: {
      statement: 'Our model calls every female Gentoo male. A Gentoo model scores over 85%.',
      holds: strangers.every((male) => male > 0.5) && own > 0.85,
    },
  }),
});
