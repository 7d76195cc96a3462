import { describe, expect, test } from 'vitest';
import {
  leadVerdict,
  showEnd,
  showP,
} from '../../../src/content/lessons/is-the-difference-real/digits';
import { leadOf } from '../../../src/content/lessons/is-the-difference-real/lead';
import { expectedFor } from '../../support/expected';
import { labAt } from '../../support/lab-at';

describe('is-the-difference-real: rounding hides no verdict', () => {
  test('an end of an interval keeps its side of zero', () => {
    expect([-0.0031, 0.00004, 0.005, 0.52, 0].map(showEnd)).toEqual([
      '−0.003',
      '+0.00004',
      '+0.005',
      '+0.52',
      '+0.00',
    ]);
  });
  test('a limit keeps its side of the lead', () => {
    expect(
      [
        [1, 7],
        [4, 0],
        [3, 0],
        [2, 2],
      ].map((wins) => leadVerdict(leadOf(wins))),
    ).toEqual([
      'B leads by 6. That is beyond the limit of 5.7.',
      'A leads by 4. That is within the limit of 4.',
      'A leads by 3. That is within the limit of 3.5.',
      'Neither is ahead.',
    ]);
  });
  test('a p keeps its side of 0.05', () => {
    expect([0.04996, 0.0502, 0.031, 0.0004].map(showP)).toEqual([
      '0.04996',
      '0.0502',
      '0.031',
      'under 0.001',
    ]);
  });
  test('a paired interval that only just holds zero is seen to', async () => {
    const [low] = expectedFor('is-the-difference-real').labs.pairedOnShuffle2;
    const { sentence } = await labAt(
      'is-the-difference-real',
      'Tests:tests',
      { seed: 2, splits: 100 },
      100,
    );
    const [, shown] = /Paired: (\S+) to .* includes zero/.exec(sentence);
    expect(shown).toMatch(/^−0\.0*[1-9]$/);
    expect(-Number(shown.slice(1))).toBeCloseTo(low, shown.split('.')[1].length);
  });
});

describe('is-the-difference-real: the labs agree with SciPy', () => {
  const scipy = expectedFor('is-the-difference-real').labs;
  test.each([
    [4, 4],
    [36, 12],
    [64, 16],
    [100, 20],
  ])('%i coins have a limit of %i', async (wins, limit) => {
    const { sentence } = await labAt('is-the-difference-real', 'Chance:chance', { wins });
    expect(sentence).toBe(`With ${wins} wins in all, the limit is ${limit}.`);
  });
  test.each([
    [20, 'within'],
    [1000, 'beyond'],
  ])('the wins of %i splits are added up', async (splits, side) => {
    const { wins, limit } = scipy.added[splits];
    const { sentence } = await labAt('is-the-difference-real', 'Wins:tests', { splits });
    expect(sentence).toBe(
      `A leads by ${wins[0] - wins[1]}. That is ${side} the limit of ${limit}.`,
    );
  });
  test.each(['welch', 'paired', 'corrected'])('the %s test follows the splits', async (name) => {
    const { interval } = scipy.on15Splits[name];
    const lab = await labAt('is-the-difference-real', 'Tests:tests', { test: name, splits: 15 });
    expect(lab.sentence).toContain(`: ${interval}. It includes zero`);
  });
  test.each(['welch', 'paired', 'once', 'corrected'])(
    '%s intervals are counted with no lead',
    async (name) => {
      const values = { test: name, lead: 0, seed: 1 };
      const { sentence } = await labAt('is-the-difference-real', 'Coverage:steady', values);
      const [covers, alarms] = ['Covers', 'Detects'].map(
        (count) => scipy.freshWithNoLead[name + count],
      );
      expect(sentence).toContain(
        `${covers} of 100 intervals cover the truth. ${alarms} leave out zero: false alarms.`,
      );
    },
  );
});
