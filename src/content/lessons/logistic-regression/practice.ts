import { alike, defineQuestion } from 'honest-score/kit';
import { logLoss } from 'honest-score/ml';

/** Sums for the reader to follow, and three made-up forecasts to score by hand. */
export const practice = defineQuestion(
  {
    monday: [[0.9, 0.8, 0.7, 0.6], '.1f', 'A made-up probability of rain on Monday.'],
    tuesday: [[0.8, 0.9, 0.7], '.1f', 'A made-up probability of rain on Tuesday.'],
    wednesday: [[0.4, 0.1, 0.2, 0.3], '.1f', 'A made-up probability of rain on Wednesday.'],
  },
  ({ monday, tuesday, wednesday }) => {
    const forecasts = [monday, tuesday, wednesday];
    const loss = logLoss([1, 0, 0], forecasts);
    return {
      ...alike('.1f', {
        dryTuesday: [1 - tuesday, 'One, less Tuesday’s probability of rain.'],
        dryWednesday: [1 - wednesday, 'One, less Wednesday’s probability of rain.'],
      }),
      ...alike('.2f', {
        lossAt99: [-Math.log(0.99), 'Minus the natural logarithm of 0.99.'],
        lossAt90: [-Math.log(0.9), 'Minus the natural logarithm of 0.9.'],
        lossAt50: [-Math.log(0.5), 'Minus the natural logarithm of 0.5.'],
        lossAt10: [-Math.log(0.1), 'Minus the natural logarithm of 0.1.'],
        lossAt1: [-Math.log(0.01), 'Minus the natural logarithm of 0.01.'],
        rainLoss: [loss, 'The log loss of three made-up forecasts.'],
        rainTotal: [loss * forecasts.length, 'The sum of the three losses.'],
        rainBaseTen: [loss / Math.LN10, 'The mean loss, with logarithms to base 10.'],
        rainAllWet: [
          logLoss([1, 1, 1], forecasts, { labels: [0, 1] }),
          'The log loss if it had rained on all three days.',
        ],
      }),
    };
  },
);
