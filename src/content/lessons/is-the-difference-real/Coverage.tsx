import { handle, label, lines, rule, sceneLab } from 'honest-score/kit';
import { showEnd } from './digits';
import type { steady } from './experiment';
import { covers } from './names';

export default sceneLab<typeof steady>(({ values, computedWith, result, bind, shows }) => {
  const { lead, models } = computedWith;
  const [left, right] = models === 'jumpy' ? [-30, 45] : [-15, 25];
  const intervals = result.intervals[values.test];
  const shown = shows('all') ? intervals : intervals.slice(0, 10);
  const linesOf = (covering: boolean): number[][][] =>
    shown.flatMap((ends, set) =>
      covers(ends, lead) === covering
        ? [ends.map((x) => [Math.max(left, Math.min(right, x)), shows('all') ? set : 5 + 10 * set])]
        : [],
    );
  const bold = !shows('all');
  const meaning = lead === 0 ? ': false alarms' : '';
  const alarms = ` ${result.detected[values.test]} leave out zero${meaning}.`;

  return {
    title: 'Which test keeps its promise?',
    description: 'A line for the interval from each made-up table. Red ones miss the true lead.',
    rows: () =>
      intervals.map(([low, high], i) => ({ Set: i + 1, From: showEnd(low), To: showEnd(high) })),
    x: { label: 'The better model’s lead (points)', domain: [left, right] },
    y: { domain: [101, -14], ticks: [] },
    layers: {
      intervals: [
        lines(linesOf(true), { tone: 'context', bold, name: 'Covers the truth' }),
        lines(linesOf(false), { tone: 'wrong', bold, name: 'Misses it' }),
      ],
      zero: [rule({ x: 0 }, { dashed: true }), label([0, -7], 'no lead', { side: 'left' })],
      truth: [rule({ x: lead }), label([lead, -7], 'true lead', { side: 'right' })],
      drag: handle({ x: bind.lead }),
    },
    panels: { all: null },
    onlyInSteps: ['truth'],
    sentence: `${linesOf(true).length} of ${shown.length} intervals cover the truth.${shows('zero') ? alarms : ''}`,
  };
});
