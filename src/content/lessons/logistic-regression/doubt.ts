import { alike, choice, definePart, slider } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { accuracyOf, sortOut, SURE_ENOUGH, tally, type Answer } from './answers';
import { flockOf } from './birds';

const MODEL = ml.makePipeline(ml.standardScaler(), ml.logisticRegression<number>());

/** Each bird is judged by a model fitted on the other four folds. */
function heldOut(X: number[][], y: number[], seed: number): { answers: Answer[]; loss: number } {
  const cv = ml.stratifiedKFold({ shuffle: true, randomState: seed });
  const probabilities = ml.crossValPredictProba(MODEL, X, y, { cv });
  const answers = probabilities.map(([female, male], row) => ({
    sureness: Math.max(female, male),
    isRight: Number(male > female) === y[row],
  }));
  return { answers, loss: ml.logLoss(y, probabilities) };
}

export const doubt = definePart({
  data: ['penguins'],
  settings: { seed: { type: 'seed', default: 0 } },
  view: {
    needed: slider('Sure enough', 100 * SURE_ENOUGH, { min: 50, max: 100, step: 5, unit: '%' }),
    features: choice('Features', 'mass', { mass: 'Mass alone', four: 'Four measurements' }),
  },
  run({ data: { penguins }, settings: { seed } }) {
    const [adelies, gentoos] = [flockOf(penguins, 'Adelie'), flockOf(penguins, 'Gentoo')];
    const females = gentoos.mass.filter((_, row) => gentoos.y[row] === 0);
    const probabilities = MODEL.fit(adelies.mass, adelies.y).predictProba(females);
    return {
      mass: heldOut(adelies.mass, adelies.y, seed),
      four: heldOut(adelies.four, adelies.y, seed),
      gentooFemales: probabilities.map(([, male]) => male),
      // The control: mass does tell a Gentoo's sex, to a model that has learned from Gentoos.
      gentoosOwn: accuracyOf(tally(heldOut(gentoos.mass, gentoos.y, seed).answers)),
    };
  },
  figures({ mass, four, gentooFemales, gentoosOwn }) {
    const [all, { sent, trusted }] = [tally(mass.answers), sortOut(mass.answers, SURE_ENOUGH)];
    const sentOfFour = sortOut(four.answers, SURE_ENOUGH).sent;
    const shared = {
      protocol: '5 stratified folds, with every bird’s held-out answer counted once',
    };
    const withFour = { features: 'four' };
    return {
      ...alike('d', shared, {
        mistakes: [all.mistakes, 'The birds given the wrong sex from their mass.'],
        sent: [sent.birds, 'The birds about which the model is less than 80% sure.'],
        caught: [sent.mistakes, 'The mistakes about which the model is less than 80% sure.'],
        sentOfFour: [sentOfFour.birds, 'The birds under 80% sure.', withFour],
      }),
      ...alike('.1%', shared, {
        accuracy: [accuracyOf(all), 'The accuracy of logistic regression on mass.'],
        whenSure: [accuracyOf(trusted), 'The accuracy where the model is at least 80% sure.'],
        whenUnsure: [accuracyOf(sent), 'The accuracy where the model is less than 80% sure.'],
        fourAccuracy: [accuracyOf(tally(four.answers)), 'The accuracy on all birds.', withFour],
        gentoosOwn: [gentoosOwn, 'The accuracy on Gentoos of a model fitted to Gentoos’ masses.'],
      }),
      ...alike('.2f', shared, {
        massLoss: [mass.loss, 'The log loss of logistic regression on mass.'],
        fourLoss: [four.loss, 'The log loss of logistic regression.', withFour],
      }),
      gentooFemales: {
        value: gentooFemales.length,
        format: 'd',
        how: 'The Gentoo penguins that are known to be female.',
        settings: null,
      },
      gentooSureness: {
        value: ml.median(gentooFemales),
        format: '.1%',
        how: 'The median probability of “male” for female Gentoos, by a model fitted to all the Adelies’ masses.',
        settings: null,
      },
    };
  },
  claims({ mass, four, gentooFemales, gentoosOwn }) {
    const { sent, trusted } = sortOut(mass.answers, SURE_ENOUGH);
    return {
      mistakesGather: {
        statement:
          'Under half of the birds are less than 80% sure. They hold over three quarters of the mistakes, but not all.',
        holds:
          sent.birds < trusted.birds &&
          sent.mistakes > 3 * trusted.mistakes &&
          trusted.mistakes > 0,
      },
      moreFeaturesHelp: {
        statement: 'With four measurements, the log loss is lower and fewer birds are in doubt.',
        holds: four.loss < mass.loss && sortOut(four.answers, SURE_ENOUGH).sent.birds < sent.birds,
      },
      strangersFoolIt: {
        statement:
          'The Adelie model calls every female Gentoo male. A model fitted to Gentoos is right for over 85% of held-out Gentoos.',
        holds: gentooFemales.every((male) => male > 0.5) && gentoosOwn > 0.85,
      },
    };
  },
});
