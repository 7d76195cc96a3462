import * as kit from 'honest-score/kit';
import type { TTest } from 'honest-score/ml';
import { bracket } from './bracket';

type Picture = Pick<kit.SceneView, 'x' | 'y' | 'layers'>;
const LEAD = 'A’s lead over B (points)';
/** Heights, counted in dots of the pile. The intervals lie above the pile. */
const [PILE_TOP, TOP] = [10, 21];
/** More splits than this are drawn as bars. */
const MOST_DOTS = 15;

/** The splits' leads in a pile, under the intervals that the corrected test and the chosen one make of them. */
export function pile(leads: number[], sd: number, tests: [string, TTest][], edge: number): Picture {
  const mean = tests[0][1].difference;
  const dots = kit.piled(leads);
  const heights = [...new Map(dots.map(([lead, height]) => [lead, height]))];
  const scale = PILE_TOP / Math.max(...heights.map(([, height]) => height));
  const bars = heights.map(([lead, height]) => [lead - 0.5, 0, lead + 0.5, height * scale]);
  const [corrected, chosen] = tests.map(([name, { interval }], row) => {
    const [from, to] = interval.map((end) => Math.max(-edge, Math.min(edge, end)));
    const y = 14 + 3 * row;
    return [
      kit.boxes([[from, y - 0.5, to, y + 0.5]], { tone: 'heldOut' }),
      kit.label([to, y], name, { side: 'right' }),
    ];
  });
  return {
    x: { label: LEAD, domain: [-edge, edge], ticks: 6 },
    y: { domain: [0, TOP], ticks: [] },
    layers: {
      leads:
        edge > 1 &&
        (leads.length > MOST_DOTS
          ? kit.boxes(bars, { tone: 'context', name: 'Splits' })
          : kit.dots(dots, { size: 'large', tone: 'context', name: 'One split' })),
      corrected,
      chosen,
      zero: [
        kit.rule({ x: 0 }, { dashed: true }),
        kit.label([0, TOP - 1], 'no lead', { side: 'left' }),
      ],
      mean: [
        kit.curve([mean, mean], [0, PILE_TOP + 1], { bold: true }),
        kit.label([mean, PILE_TOP + 0.7], 'average', { side: 'right' }),
      ],
      sd: bracket(mean, sd, 13, '± 1 SD'),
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
        kit.rule({ x: 0 }, { dashed: true }),
        kit.label([0, 1600], 'no lead', { side: 'left' }),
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
