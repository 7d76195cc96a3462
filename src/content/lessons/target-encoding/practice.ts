import { alike, definePart } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

/** What the right program in the exercise prints. */
export const practice = definePart({
  data: ['seattle'],
  settings: { seed: { type: 'seed', default: 0 } },
  run({ data: { seattle }, settings: { seed: randomState } }) {
    const X = seattle.categories('date').map((date) => [date.slice(5)]);
    const encoder = ml.targetEncoder({ cv: ml.kFold({ shuffle: true, randomState }) });
    const model = ml.makePipeline(encoder, ml.linearRegression());
    const cv = ml.shuffleSplit({ nSplits: 1, testSize: 0.25, randomState });
    return ml.crossValScore(model, X, seattle.numbers('wind'), { cv, scoring: ml.r2Score });
  },
  figures: (score) =>
    alike('.2f', {
      windR2: [
        score,
        'R² for Seattle’s wind from the day of the year, cross-fitted inside the training part.',
      ],
    }),
});
