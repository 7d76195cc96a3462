import * as kit from 'honest-score/kit';
import { range, sum, take } from 'honest-score/ml';
import { useMemo } from 'preact/hooks';
import type { curved } from './experiment';
import { CURVED, fit } from './fruit';
import { orchard } from './orchard';

const STEPS = range(41).map((i) => i / 4);

/** Where the total first passes a level, going right at each height. That traces a gentle curve only. */
const edgeOf = (total: (point: kit.Point) => number, level: number): kit.Point[] =>
  STEPS.map((y) => [
    range(501)
      .map((i) => i / 50)
      .find((x) => total([x, y]) > level) ?? 10,
    y,
  ]);

export default kit.sceneLab<typeof curved>(({ values, bind, shows }) => {
  const { size, sweetness, gamma, units } = values;
  const { points, support, votes, total } = useMemo(
    () => fit({ ...CURVED, gamma, units }),
    [gamma, units],
  );
  const [own, perCm] = [[size, sweetness], units === 'mm' ? 10 : 1];
  // At this distance, similarity has fallen to one tenth.
  const reach = Math.sqrt(Math.LN10 / gamma);
  const cast = votes(own);
  const [unripe, ripe] = [-1, 1].map((side) => sum(cast.map((vote) => Math.max(0, side * vote))));
  const linesTo = (from: number, to: number): kit.Point[][] =>
    take(points, support).flatMap(([x, y]) => {
      const share = Math.hypot(perCm * (x - size), y - sweetness) / reach;
      return from <= share && share < to ? [[own, [x, y]]] : [];
    });
  // It is pressed flat where it would leave the frame.
  const oval = range(49).map((i) =>
    [Math.cos((Math.PI * i) / 24) / perCm, Math.sin((Math.PI * i) / 24)].map((way, axis) =>
      Math.max(0, Math.min(10, own[axis] + reach * way)),
    ),
  );
  const isBand = shows('band') && !shows('own');
  const [left, border, right] = [-1, 0, 1].map((level) => (isBand ? edgeOf(total, level) : []));
  // Only the new fruit moves in a drag, so the others are kept.
  const [{ fruit, ...plane }, rings] = useMemo(
    () =>
      [
        orchard(points, units),
        kit.dots(take(points, support), { shape: 'ring', size: 'large', name: 'Support vector' }),
      ] as const,
    [points],
  );

  return {
    ...plane,
    title: 'Ask the fruit nearby',
    description:
      'Lines join a new fruit to the support vectors within its reach. The shaded answers have a curved border.',
    layers: {
      band: [
        kit.areas([[...left, ...right.toReversed()]], { tone: 'context', faint: true }),
        kit.lines([border], { bold: true }),
      ],
      reach: kit.lines([oval], { dashed: true, name: 'Reach' }),
      voters: [
        kit.lines(linesTo(0.5, 1), { tone: 'context' }),
        kit.lines(linesTo(0, 0.5), { bold: true }),
      ],
      fruit: [fruit, rings],
      own: kit.handle({ x: bind.size, y: bind.sweetness, label: 'New fruit' }),
    },
    onlyInSteps: ['band'],
    sentence:
      shows('voters') &&
      `Votes: ${unripe.toFixed(2)} unripe, ${ripe.toFixed(2)} ripe. So it says ${ripe > unripe ? 'ripe' : 'unripe'}.`,
  };
});
