import { alike, defineQuestion } from 'honest-score/kit';

/** A made-up fraud detector, for the reader to score by hand. */
export const practice = defineQuestion(
  {
    frauds: [[50, 40, 80, 100], 'd', 'The frauds in a made-up day of payments.'],
    honest: [[10_000, 5000, 8000], ',d', 'The honest payments in that day.'],
    fraudRecall: [[0.9, 0.7, 0.8], '.0%', 'The share of the frauds that are stopped.'],
    fraudRate: [[0.02, 0.01, 0.03], '.0%', 'The share of honest payments that are stopped.'],
  },
  ({ frauds, honest, fraudRecall, fraudRate }) => {
    const [found, falseAlarms] = [fraudRecall * frauds, fraudRate * honest];
    return {
      ...alike(',d', {
        fraudsFound: [found, 'The frauds that a made-up detector stops.'],
        honestStopped: [falseAlarms, 'The honest payments that it stops.'],
      }),
      ...alike('.0%', { fraudCleared: [1 - fraudRate, 'The share of honest payments let by.'] }),
      ...alike('.1%', {
        fraudPrecision: [found / (found + falseAlarms), 'The share of alarms that are frauds.'],
        fraudRatio: [found / falseAlarms, 'The frauds stopped, divided by the false alarms.'],
      }),
    };
  },
);
