import { alike, definePart, slider } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { drawTests, markUnseenDays, pick, REPEATS, scoreOf, TEST_DAYS } from './days';
import { quickInterval, standardError, wilsonInterval } from './intervals';

/** The lab shows the days of only the first resamples. */
const SHOWN = 20;

/** How often each whole number below `length` occurs. */
function tally(values: readonly number[], length: number): number[] {
  const counts = ml.range(length).fill(0);
  for (const value of values) counts[value]++;
  return counts;
}

/** The bootstrap on our one test. Fresh tests are its control. */
export const resampling = definePart({
  data: ['seattle'],
  settings: { seed: { type: 'seed', default: 0 } },
  view: {
    resample: slider('Resample', 1, { min: 1, max: SHOWN }),
    low: slider('Low end', 65, { min: 60, max: 100, unit: '%' }),
  },
  run({ data: { seattle }, settings: { seed } }) {
    const unseen = markUnseenDays(seattle, seed);
    const tests = drawTests(unseen, TEST_DAYS, seed);
    const [marks, freshScores] = [tests[0], tests.map(scoreOf)];
    const random = new ml.RandomState(seed);
    const resamples = ml.range(REPEATS).map(() => pick(TEST_DAYS, TEST_DAYS, random));
    const scores = resamples.map((days) => scoreOf(ml.take(marks, days)));
    return {
      marks,
      score: scoreOf(marks),
      truth: scoreOf(unseen),
      timesPicked: resamples.slice(0, SHOWN).map((days) => tally(days, TEST_DAYS)),
      // With a hundred days, every score is a whole percentage.
      resampleCounts: tally(scores, 101),
      freshCounts: tally(freshScores, 101),
      error: ml.standardDeviation(scores),
      earlyError: ml.standardDeviation(scores.slice(0, 200)),
      freshError: ml.standardDeviation(freshScores),
      interval: [0.025, 0.975].map((share) => ml.quantile(scores, share)),
    };
  },
  figures({ score, error, earlyError, interval: [low, high] }) {
    const byFormula = 100 * standardError(score / 100, TEST_DAYS);
    const [formulaLow, formulaHigh] = quickInterval(score / 100, TEST_DAYS);
    const [wilsonLow, wilsonHigh] = wilsonInterval(score / 100, TEST_DAYS);
    return {
      ...alike('.0%', {
        score: [score / 100, 'The accuracy on our test of 100 days.'],
        low: [low / 100, 'The score with at most 2.5% of the 2,000 resamples below it.'],
        high: [high / 100, 'The score with at most 2.5% of the 2,000 resamples above it.'],
        formulaLow: [formulaLow, 'Our score minus two standard errors.'],
        formulaHigh: [formulaHigh, 'Our score plus two standard errors.'],
        wilsonLow: [wilsonLow, 'The low end of Wilson’s interval for our test.'],
        wilsonHigh: [wilsonHigh, 'The high end of Wilson’s interval for our test.'],
      }),
      ...alike('.1f points', {
        bootstrapError: [error, 'The SD of the scores of 2,000 resamples.'],
        earlyError: [earlyError, 'The SD of the scores of the first 200 resamples.'],
        formulaError: [byFormula, 'The square root of p(1 − p)/n, for our test.'],
      }),
    };
  },
  claims: ({ score, error, earlyError, freshError }) => ({
    sameWidth: {
      statement: 'The SD of the resamples is within a fifth of the SD of fresh tests.',
      holds: Math.abs(error / freshError - 1) < 0.2,
    },
    formulaAgrees: {
      statement: 'The formula’s standard error is within 0.3 points of the bootstrap’s.',
      holds: Math.abs(100 * standardError(score / 100, TEST_DAYS) - error) < 0.3,
    },
    noNarrower: {
      statement: 'The SD of 2,000 resamples is within a fifth of the SD of 200.',
      holds: Math.abs(error / earlyError - 1) < 0.2,
    },
  }),
});
