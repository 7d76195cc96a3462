import { alike, defineQuestion } from 'honest-score/kit';

/** One step down a made-up slope, for the reader to take by hand. */
export const question = defineQuestion(
  {
    firstWeight: [[3, 1, 2, 5, 8], 'd', 'A made-up weight.'],
    slopeThere: [[-4, -2, -3, -6, -7], 'd', 'A made-up slope of the loss.'],
    stepRate: [[0.1, 0.2, 0.5], '.1f', 'A made-up learning rate.'],
  },
  ({ firstWeight, slopeThere, stepRate }) =>
    alike('.1f', {
      nextWeight: [
        firstWeight - stepRate * slopeThere,
        'The weight, minus the rate times the slope.',
      ],
      uphill: [firstWeight + stepRate * slopeThere, 'The same weight, after a step the wrong way.'],
      noRate: [firstWeight - slopeThere, 'The same weight, minus the whole slope.'],
    }),
);
