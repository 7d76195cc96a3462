import { alike, definePart, slider, stops } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { drawTests, markUnseenDays, scoreOf, TEST_DAYS, type Marks } from './days';
import { covers, quickInterval } from './intervals';

const SIZES = [25, TEST_DAYS, 400];
/** The lab draws only the first tests. */
const SHOWN = 100;

interface Tests {
  readonly size: number;
  /** Each shown test's marks, as in "1101", which keeps the page small. */
  readonly marks: readonly string[];
  readonly scores: readonly number[];
  readonly standardError: number;
  /** The share of the tests whose quick interval covers the truth. */
  readonly covered: number;
  /** The share of pairs of tests whose scores differ by three points or more. */
  readonly apart: number;
}

function testsOf(unseen: Marks, size: number, seed: number): Tests {
  const tests = drawTests(unseen, size, seed);
  const scores = tests.map(scoreOf);
  const intervals = scores.map((score) => quickInterval(score / 100, size));
  const truth = ml.mean(unseen);
  const gaps = ml.range(scores.length / 2).map((i) => Math.abs(scores[2 * i] - scores[2 * i + 1]));
  return {
    size,
    marks: tests.slice(0, SHOWN).map((marks) => marks.join('')),
    scores: scores.slice(0, SHOWN),
    standardError: ml.standardDeviation(scores),
    covered: ml.mean(intervals.map((interval) => Number(covers(interval, truth)))),
    apart: ml.mean(gaps.map((gap) => Number(gap >= 3))),
  };
}

/** One fitted model, tested again and again on other days. */
export const fresh = definePart({
  data: ['seattle'],
  settings: { seed: { type: 'seed', default: 0 } },
  view: {
    test: slider('Test', SHOWN, { min: 1, max: SHOWN }),
    size: stops('Days in a test', TEST_DAYS, SIZES),
  },
  run({ data: { seattle }, settings: { seed } }) {
    const unseen = markUnseenDays(seattle, seed);
    return {
      unseenDays: unseen.length,
      truth: scoreOf(unseen),
      bySize: SIZES.map((size) => testsOf(unseen, size, seed)),
    };
  },
  figures({ unseenDays, truth, bySize: [small, usual, large] }) {
    const [lowest, highest] = ml.extent(usual.scores);
    const spread = 'The SD of the scores of 2,000 tests.';
    return {
      unseenDays: { value: unseenDays, format: ',d', how: 'The days not used for training.' },
      truth: { value: truth / 100, format: '.1%', how: 'The accuracy on all the unseen days.' },
      ...alike(
        '.0%',
        { settings: { size: usual.size } },
        {
          lowest: [lowest / 100, 'The lowest score of the first 100 tests.'],
          highest: [highest / 100, 'The highest score of the first 100 tests.'],
          realCovered: [usual.covered, 'The share of 2,000 quick intervals that cover.'],
          pairsApart: [usual.apart, 'The share of 1,000 pairs of tests at least 3 points apart.'],
        },
      ),
      ...alike('.1f points', {
        smallError: [small.standardError, spread, { size: small.size }],
        usualError: [usual.standardError, spread, { size: usual.size }],
        largeError: [large.standardError, spread, { size: large.size }],
      }),
    };
  },
  claims({ bySize: [small, usual, large] }) {
    const [lowest, highest] = ml.extent(usual.scores);
    const ratios = [usual, large].map(
      (tests, i) => [small, usual][i].standardError / tests.standardError,
    );
    return {
      wide: {
        statement: 'The best and worst of 100 tests of 100 days lie 13 to 30 points apart.',
        holds: highest - lowest >= 13 && highest - lowest <= 30,
      },
      oftenApart: {
        statement: 'Most pairs of tests of 100 days differ by three points or more.',
        holds: usual.apart > 0.5,
      },
      halves: {
        statement: 'Four times the days divides the standard error by 1.8 to 2.2.',
        holds: ratios.every((ratio) => Math.abs(ratio - 2) < 0.2),
      },
      holdsOnRealDays: {
        statement: 'On tests of 100 real days, 92% to 98% of quick intervals cover the truth.',
        holds: Math.abs(usual.covered - 0.95) < 0.03,
      },
    };
  },
});
