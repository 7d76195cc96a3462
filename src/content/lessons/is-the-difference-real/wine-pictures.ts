import * as kit from 'honest-score/kit';
import { range, type TTest } from 'honest-score/ml';

type Picture = Pick<kit.SceneView, 'x' | 'y' | 'layers'>;
const EDGE = 4;
/** Every picture of a lead has it across, with A ahead on the right. */
const LEAD = { label: 'A’s lead over B (points)', domain: [-EDGE, EDGE] } as const;

/** Each split's lead, and then the bell that a test holds their mean against. */
export function chance(leads: number[], test: TTest, edge = EDGE): Picture {
  const { difference, standardError, df, interval } = test;
  // Student's t curve, with its peak held at one height so that only its width changes.
  const height = (x: number): number => (1 + (x / standardError) ** 2 / df) ** (-(df + 1) / 2);
  const under = (from: number, to: number): kit.Point[] => {
    // The points crowd towards the middle, where a narrow bell needs them.
    const along = range(41).map((i) => from + (to - from) * (i / 40) ** 2);
    return [[from, 0], ...along.map((x) => [x, height(x)]), [to, 0]];
  };
  const beyond = (x: number): kit.Point[][] => [under(x, edge), under(-x, -edge)];
  return {
    x: { ...LEAD, domain: [-edge, edge] },
    y: { domain: [0, 1.25], ticks: [] },
    layers: {
      leads: kit.dots(kit.piled(leads, 1 / 8), {
        size: 'large',
        tone: 'context',
        name: 'One split',
      }),
      tails: kit.areas(beyond(Math.abs(difference)), {
        tone: 'context',
        name: 'As far out',
      }),
      bell: kit.lines(
        beyond(0).map((half) => half.slice(1, -1)),
        { tone: 'context', bold: true, name: 'By chance' },
      ),
      interval: kit.boxes([[interval[0], 1.03, interval[1], 1.07]], {
        tone: 'heldOut',
        name: 'Interval',
      }),
      zoom: [
        kit.lines([[0, 1.1].map((y) => [0, y])], { dashed: true }),
        kit.label([0, 1.1], 'no lead', { side: 'above' }),
      ],
      mean: [
        kit.lines([[0, 1.1].map((y) => [difference, y])], { bold: true }),
        kit.label([difference, 1.1], 'our average lead', { side: 'above' }),
      ],
    },
  };
}

/** An interval for each number of splits. The last is the one that the reader has chosen. */
export function intervals(found: (TTest & { splits: number })[], isFar: boolean): Picture {
  const [left, right] = isFar ? [-65, 10] : LEAD.domain;
  const bars = found.map(({ interval, splits }) =>
    interval.map((end) => [Math.max(left, Math.min(right, end)), splits]),
  );
  return {
    x: { ...LEAD, domain: [left, right] },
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
