import { alike, choice, definePart, slider, stops } from 'honest-score/kit';
import { linearRegression, standardDeviation, variance } from 'honest-score/ml';

const PICTURES = { line: 'The line', loss: 'Its loss' };
const RATES = [0.01, 0.05, 0.1, 0.2, 0.3, 0.4];
const PLAIN = { settings: null };

/** One weight: alcohol from colour alone. The lab works out the loss and the steps. */
export const line = definePart({
  data: ['wine'],
  view: {
    picture: choice('Picture', 'loss', PICTURES),
    weight: slider('Weight', -0.1, { min: -0.2, max: 0.4, step: 0.01 }),
    rate: stops('Learning rate', 0.05, RATES),
  },
  run({ data: { wine } }) {
    const [colour, alcohol] = [wine.numbers('color_intensity'), wine.numbers('alcohol')];
    const [best] = linearRegression().fit(wine.select(['color_intensity']), alcohol).coef;
    return { colour, alcohol, best, prolineSd: standardDeviation(wine.numbers('proline')) };
  },
  figures: ({ colour, best, prolineSd }) => ({
    wines: { value: colour.length, format: 'd', how: 'The number of rows in the file.' },
    bestWeight: { value: best, format: '.2f', how: 'The best weight for colour alone.' },
    limit: { value: 2 / variance(colour), format: '.2f', how: '2 ÷ the variance of colour.' },
    ...alike('.1f', PLAIN, {
      colourSd: [standardDeviation(colour), 'The SD of colour intensity (dividing by n).'],
      prolineSd: [prolineSd, 'The SD of proline (dividing by n).'],
    }),
  }),
});
