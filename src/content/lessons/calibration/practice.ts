import { alike, defineQuestion } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

const RAINED = [1, 0, 0];

/** Made-up forecasts of rain, for the reader to score by hand. */
export const practice = defineQuestion(
  {
    firstDay: [[0.9, 0.8, 0.7, 0.6], '.1f', 'A made-up chance of rain on the first day.'],
    secondDay: [[0.6, 0.7, 0.5, 0.4], '.1f', 'A made-up chance of rain on the second day.'],
    thirdDay: [[0.2, 0.1, 0.3], '.1f', 'A made-up chance of rain on the third day.'],
  },
  ({ firstDay, secondDay, thirdDay }) => {
    const said = [firstDay, secondDay, thirdDay];
    const brier = ml.brierScoreLoss(RAINED, said);
    return {
      firstError: { value: 1 - firstDay, format: '.1f', how: 'One, less the first day’s chance.' },
      ...alike('.3f', {
        rainBrier: [brier, 'The mean squared error of three made-up forecasts.'],
        rainSum: [brier * said.length, 'The sum of their squared errors.'],
        rainUnsquared: [
          ml.meanAbsoluteError(RAINED, said),
          'The mean of their errors, not squared.',
        ],
      }),
    };
  },
);
