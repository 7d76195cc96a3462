import * as kit from 'honest-score/kit';
import type { TTest } from 'honest-score/ml';

type Picture = Pick<kit.SceneView, 'x' | 'y' | 'layers'>;
const LEAD = 'A’s lead over B (points)';
/** The interval lies above the pile. */
const [EDGE, PILE_TOP, BAR, TOP] = [6.5, 12, 13.5, 18];
const MOST_DOTS = 30;

/** A dot for each of a few leads, or a bar for each value of many. */
function heap(leads: number[]): kit.Marks {
  const places = kit.placesInPiles(leads);
  const scale = Math.min(1, PILE_TOP / Math.max(...places));
  if (leads.length <= MOST_DOTS)
    return kit.dots(
      leads.map((lead, i) => [lead, (places[i] - 0.4) * scale]),
      { tone: 'context', size: 'large', name: 'One split' },
    );
  // In order, so that each bar stays the same bar as splits are added.
  const counts = [...new Map(leads.map((lead, i) => [lead, places[i]]))].sort(([a], [b]) => a - b);
  return kit.boxes(
    counts.map(([lead, count]) => [lead - 0.5, 0, lead + 0.5, count * scale]),
    { tone: 'context', name: 'Splits' },
  );
}

const zeroLine = (y: number): kit.Marks => [
  kit.rule({ x: 0 }),
  kit.label([0, y], 'no lead', { side: 'left' }),
];

/** The splits' leads in a pile, under the interval for their average. */
export function pile(leads: number[], { interval }: TTest): Picture {
  const ends = interval.map((end) => Math.max(-EDGE, Math.min(EDGE, end)));
  return {
    x: { label: LEAD, domain: [-EDGE, EDGE], ticks: 6 },
    y: { domain: [0, TOP], ticks: [] },
    layers: {
      leads: heap(leads),
      interval: [
        kit.curve(ends, [BAR, BAR], { bold: true }),
        kit.label([0, BAR + 1.3], 'interval', { side: 'right' }),
      ],
      zero: zeroLine(TOP - 1),
    },
  };
}

/** An interval for each number of splits. The last is the one that the reader has chosen. */
export function intervals(found: (TTest & { splits: number })[], isFar: boolean): Picture {
  const [left, right] = isFar ? [-65, 10] : [-4, 4];
  const bars = found.map(({ interval, splits }) =>
    interval.map((end) => [Math.max(left, Math.min(right, end)), splits]),
  );
  return {
    x: { label: LEAD, domain: [left, right] },
    y: { label: 'Number of splits', domain: [7, 2000], log: true, ticks: [10, 100, 1000] },
    layers: {
      intervals: [
        zeroLine(1600),
        kit.lines(bars, { tone: 'context', bold: true }),
        kit.lines(bars.slice(-1), { bold: true, name: 'Interval' }),
      ],
    },
  };
}

/** The test wines of the first splits, and how many of them no earlier split has tested. */
export function sameWines(tested: number[][], wines: number): Picture {
  const counts = tested.map((rows, split) => {
    const seen = new Set(tested.slice(0, split).flat());
    const { length } = rows.filter((row) => !seen.has(row));
    return kit.label([wines, split], `${length} new`, { side: 'right' });
  });
  return {
    x: { label: 'The same wines, in the same order', domain: [0, 1.25 * wines], ticks: [] },
    y: { domain: [tested.length - 0.5, -0.5], names: [0, 4, 9].map((y) => [y, `Split ${y + 1}`]) },
    layers: { strips: [kit.foldStrips(tested, wines), counts] },
  };
}
