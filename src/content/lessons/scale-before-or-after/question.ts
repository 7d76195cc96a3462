import { alike, defineQuestion } from 'honest-score/kit';
import { mean } from 'honest-score/ml';

/** Three made-up hot days, two degrees apart, for the reader to scale the middle one. */
export const question = defineQuestion(
  {
    oldMean: [[20, 16, 18, 22], 'd', 'A made-up mean temperature of the training days.'],
    oldSd: [[4, 2, 5], 'd', 'Their made-up SD.'],
    middleDay: [[32, 30, 34, 36], 'd', 'The temperature of a made-up new day.'],
  },
  ({ oldMean, oldSd, middleDay }) => ({
    scaled: {
      value: (middleDay - oldMean) / oldSd,
      format: '.1f',
      how: 'The middle day, scaled by the training mean and SD.',
    },
    ...alike('d', {
      coolerDay: [middleDay - 2, 'Two degrees under the middle day.'],
      hotterDay: [middleDay + 2, 'Two degrees over the middle day.'],
      centred: [middleDay - oldMean, 'The middle day, less the training mean.'],
      byBatch: [
        middleDay - mean([middleDay - 2, middleDay, middleDay + 2]),
        'The middle day, less the mean of its own batch.',
      ],
    }),
  }),
);
