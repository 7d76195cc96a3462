import { alike, defineQuestion } from 'honest-score/kit';
import { fillAndScale } from './reports';

/** A made-up column of ages, for the reader to take one blank through. */
export const question = defineQuestion(
  {
    ageMedian: [[30, 26, 28, 31], 'd', 'A made-up median age.'],
    ageMean: [[34, 33, 36, 38], 'd', 'A made-up mean age.'],
    ageSd: [[8, 5, 10], 'd', 'A made-up SD of age.'],
  },
  ({ ageMedian: median, ageMean: mean, ageSd: sd }) =>
    alike('.2f', {
      blankAge: [
        fillAndScale(null, { median, mean, sd }),
        'The median, less the mean, divided by the SD.',
      ],
      meanAge: [fillAndScale(mean, { median, mean, sd }), 'The mean age, scaled.'],
      zeroAge: [fillAndScale(0, { median, mean, sd }), 'An age of 0, scaled.'],
      unscaledAge: [median, 'The median age, with no scaling.'],
    }),
);
