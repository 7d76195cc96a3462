import * as kit from 'honest-score/kit';
import { bracket } from './bracket';
import { showEnd } from './digits';
import type { steady } from './experiment';
import { covers } from './names';

/** Heights, counted in dots of a pile. The splits' pile stands above the tables'. */
const [SHELF, PILE_TOP, TOP] = [22, 16, 45];

export default kit.sceneLab<typeof steady>(({ values, computedWith, result, bind, shows }) => {
  const { lead, models } = computedWith;
  const [left, right] = models === 'jumpy' ? [-30, 45] : [-15, 25];
  const inside = (x: number): number => Math.max(left, Math.min(right, x));
  const intervals = result.intervals[values.test];
  const linesOf = (covering: boolean): number[][][] =>
    intervals.flatMap((ends, set) =>
      covers(ends, lead) === covering ? [ends.map((x) => [inside(x), 0.4 * (100 - set)])] : [],
    );
  const { splits, tables } = result.piles;
  const pile = ({ places }: typeof splits, floor: number): kit.Point[] =>
    kit.piled(places.map(inside)).map(([x, y]) => [x, floor + y]);

  function sentence(): string {
    const [splitsSd, tablesSd] = [splits, tables].map(({ sd }) => sd.toFixed(1));
    const alarms = ` ${result.detected[values.test]} leave out zero${lead ? '' : ': false alarms'}.`;
    if (shows('intervals'))
      return `${linesOf(true).length} of ${intervals.length} intervals cover the truth.${shows('zero') ? alarms : ''}`;
    if (shows('sd')) return `The SD is ${splitsSd} points for splits, and ${tablesSd} for tables.`;
    if (shows('tables')) return `The true SE is ${tablesSd} points.`;
    return `This table’s average lead is ${showEnd(splits.mean)} points. The true lead is ${lead}.`;
  }

  return {
    title: 'Which t-test is right?',
    description:
      'One table’s splits make a pile as wide as many tables do. Then comes a line for the interval from each table. Red ones miss the true lead.',
    rows: () =>
      intervals.map(([low, high], i) => ({ Set: i + 1, From: showEnd(low), To: showEnd(high) })),
    x: { label: 'The better model’s lead (points)', domain: [left, right] },
    y: { domain: [0, TOP], ticks: [] },
    layers: {
      splits: kit.dots(pile(splits, SHELF), { tone: 'context', size: 'small', name: 'One split' }),
      sd: bracket(splits.mean, splits.sd, SHELF + PILE_TOP, '± 1 SD'),
      tables: [
        kit.dots(pile(tables, 0), { shape: 'square', size: 'small', name: 'One table' }),
        bracket(tables.mean, tables.sd, PILE_TOP, '± 1 true SE'),
      ],
      intervals: [
        kit.lines(linesOf(true), { tone: 'context', name: 'Covers the truth' }),
        kit.lines(linesOf(false), { tone: 'wrong', name: 'Misses it' }),
      ],
      zero: [
        kit.rule({ x: 0 }, { dashed: true }),
        kit.label([0, TOP - 2], 'no lead', { side: 'left' }),
      ],
      truth: [kit.rule({ x: lead }), kit.label([lead, TOP - 2], 'true lead', { side: 'right' })],
      drag: kit.handle({ x: bind.lead }),
    },
    onlyInSteps: ['splits', 'sd', 'tables'],
    sentence: sentence(),
  };
});
