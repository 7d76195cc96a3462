import { alike, choice, definePart, slider, stops } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { flockOf } from './birds';
import { countBand, EXAMPLE_BAND, lossOf, probabilityOfMale, type Curve } from './curve';

const EXAMPLE_MASS = 4;

export const fitting = definePart({
  data: ['penguins'],
  view: {
    middle: slider('Middle', 4.2, { min: 3, max: 4.6, step: 0.02, unit: 'kg' }),
    steepness: stops('Steepness', 4, [1, 2, 3, 4, 6, 8, 10, 15, 20, 30, 50]),
    height: choice('Show', 'probability', { probability: 'Probabilities', loss: 'Losses' }),
  },
  run({ data: { penguins } }) {
    const { mass: X, y } = flockOf(penguins, 'Adelie');
    const birds = X.map(([mass], row) => ({ mass, isMale: y[row] === 1 }));
    // With no penalty, the fit is the very curve that the reader is hunting for.
    const model = ml.logisticRegression<number>({ C: Infinity }).fit(X, y);
    const [[[steepness]], [intercept]] = [model.coef, model.intercept];
    const best: Curve = { middle: -intercept / steepness, steepness };
    const line = ml.linearRegression().fit(X, y);
    const lossAt = (curve: Curve): number => ml.mean(birds.map((bird) => lossOf(curve, bird)));
    return {
      birds,
      best,
      line: { slope: line.coef[0], intercept: line.intercept },
      lineRange: ml.extent(line.predict(X)),
      losses: {
        best: lossAt(best),
        flat: lossAt({ ...best, steepness: 0 }),
        steep: lossAt({ ...best, steepness: 50 }),
      },
    };
  },
  figures({ birds, best, losses }) {
    const band = countBand(birds, EXAMPLE_BAND);
    const fit = 'logistic regression on mass, fitted to all the birds with no penalty';
    return {
      ...alike('d', {
        birds: [birds.length, 'The Adelie penguins whose sex is known.'],
        inBand: [band.all, 'The birds from 3.5 kg up to, but not including, 3.75 kg.'],
        malesInBand: [band.males, 'The males among the birds of that band.'],
      }),
      ...alike('.2f', {
        bandShare: [band.males / band.all, 'The share of males in that band.'],
        weight: [best.steepness, `The weight of one kg in ${fit}.`],
        intercept: [-best.steepness * best.middle, `The intercept of ${fit}.`],
        exampleTotal: [
          best.steepness * (EXAMPLE_MASS - best.middle),
          `The total, or log-odds, of a 4 kg bird in ${fit}.`,
        ],
        exampleProbability: [
          probabilityOfMale(best, EXAMPLE_MASS),
          `The probability that a 4 kg bird is male, by ${fit}.`,
        ],
      }),
      ...alike('.3f', {
        bestLoss: [losses.best, `The training log loss of ${fit}.`],
        flatLoss: [losses.flat, 'The log loss of giving every bird a probability of one half.'],
        steepLoss: [losses.steep, 'The log loss with the fitted middle, and a steepness of 50.'],
      }),
    };
  },
  claims: ({ lineRange: [lowest, highest], losses }) => ({
    lineEscapes: {
      statement: 'Linear regression gives some of these birds less than 0, and others more than 1.',
      holds: lowest < 0 && highest > 1,
    },
    boastingCosts: {
      statement: 'At a steepness of 50, the log loss is higher than for always saying one half.',
      holds: losses.steep > losses.flat,
    },
  }),
});
