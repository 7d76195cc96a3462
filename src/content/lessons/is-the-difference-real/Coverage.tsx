import * as kit from 'honest-score/kit';
import { showEnd } from './digits';
import type { steady } from './experiment';
import { covers } from './names';

/** The tables lie in rows, from 0 at the top down to this. */
const DEPTH = 100;

export default kit.sceneLab<typeof steady>(({ values, computedWith, result, bind, shows }) => {
  const { lead, models } = computedWith;
  const [left, right] = models === 'jumpy' ? [-30, 45] : [-15, 25];
  const inside = (x: number): number => Math.max(left, Math.min(right, x));
  const all = result.intervals[values.test];
  const isFresh = !shows('reused');
  const piles = shows('all') ? [] : isFresh ? [result.fresh.pile] : result.piles;
  const shown = (isFresh ? [result.fresh.interval] : all).slice(
    0,
    shows('all') ? DEPTH : shows('five') ? result.piles.length : 1,
  );
  // One table alone takes half of the picture.
  const row = Math.min(DEPTH / 2, DEPTH / (shows('all') ? DEPTH : shown.length));
  const floorOf = (table: number): number => row * (table + (shown.length > 1 ? 1 : 1.5));
  const linesOf = (covering: boolean): kit.Point[][] =>
    shown.flatMap((ends, table) =>
      covers(ends, lead) === covering
        ? [ends.map((x) => [inside(x), floorOf(table) - row / 8])]
        : [],
    );
  const [hits, misses] = [true, false].map(linesOf);
  /** A bar under each pile, from its centre. */
  const bars = (height: number, endOf: (centre: number) => number): number[][] =>
    shown.map(([low, high], table) => {
      const [centre, y] = [(low + high) / 2, floorOf(table) - height * row];
      return [centre, y, endOf(centre), y + 0.07 * row];
    });
  const bold = !shows('all');
  const alarms = ` ${result.detected[values.test]} leave out zero${lead ? '' : ': false alarms'}.`;
  const sentence =
    shown.length > 1
      ? `${hits.length} of ${shown.length} intervals cover the truth.${shows('zero') ? alarms : ''}`
      : `The interval is ${shown[0].map(showEnd).join(' to ')}. The truth is +${lead}.`;

  return {
    title: 'Can you trust a t-test?',
    description: 'A line for the interval from each made-up table. Red ones miss the true lead.',
    rows: () =>
      all.map(([low, high], i) => ({ Set: i + 1, From: showEnd(low), To: showEnd(high) })),
    x: { label: 'Strong’s lead over Weak (points)', domain: [left, right] },
    y: { domain: [DEPTH + 1, -12], ticks: [] },
    layers: {
      splits: piles.slice(0, shown.length).map((leads, table) =>
        kit.dots(
          kit.piled(leads, row / 18).map(([x, y]) => [inside(x), floorOf(table) - row / 5 - y]),
          {
            tone: 'context',
            size: shown.length > 1 ? 'small' : 'normal',
            name: table ? undefined : isFresh ? 'One new table' : 'One split',
          },
        ),
      ),
      five: piles.map((_, table) =>
        kit.label([left, floorOf(table) - 0.7 * row], `Table ${table + 1}`, { side: 'right' }),
      ),
      distances: bold && [
        kit.boxes(
          bars(0.16, () => lead),
          { tone: 'wrong', name: 'Centre to truth' },
        ),
        kit.boxes(
          bars(0.06, (centre) => centre + Math.sign(lead - centre) * result.splitsSd),
          { name: 'SD' },
        ),
      ],
      intervals: [
        kit.lines(hits, { tone: bold ? 'heldOut' : 'context', bold, name: 'Covers the truth' }),
        kit.lines(misses, { tone: 'wrong', bold, name: 'Misses it' }),
      ],
      zero: [kit.rule({ x: 0 }, { dashed: true }), kit.label([0, -6], 'no lead', { side: 'left' })],
      truth: [kit.rule({ x: lead }), kit.label([lead, -6], 'true lead', { side: 'right' })],
      drag: kit.handle({ x: bind.lead }),
    },
    panels: { all: null, reused: null },
    onlyInSteps: ['splits', 'five', 'distances'],
    sentence: shows('intervals') && sentence,
  };
});
