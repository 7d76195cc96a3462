import * as kit from 'honest-score/kit';
import { range, sum, take } from 'honest-score/ml';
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
  const { points, support, votes, total } = fit({ ...CURVED, gamma, units });
  const [own, perCm] = [[size, sweetness], units === 'mm' ? 10 : 1];
  // At this distance, similarity has fallen to one tenth.
  const reach = Math.sqrt(Math.LN10 / gamma);
  const cast = votes(own);
  const [unripe, ripe] = [-1, 1].map((side) => sum(cast.map((vote) => Math.max(0, side * vote))));
  const strongest = Math.max(...cast.slice(0, -1).map(Math.abs));
  const linesTo = (areStrong: boolean): kit.Point[][] =>
    take(points, support).flatMap(([x, y], i) => {
      const isNear = Math.hypot(perCm * (x - size), y - sweetness) < reach;
      return isNear && Math.abs(cast[i]) > strongest / 2 === areStrong ? [[own, [x, y]]] : [];
    });
  // It is pressed flat where it would leave the frame.
  const oval = range(65).map((i) =>
    [Math.cos((Math.PI * i) / 32) / perCm, Math.sin((Math.PI * i) / 32)].map((way, axis) =>
      Math.max(0, Math.min(10, own[axis] + reach * way)),
    ),
  );
  const isBand = shows('band') && !shows('own');
  const [left, border, right] = [-1, 0, 1].map((level) => (isBand ? edgeOf(total, level) : []));
  const { fruit, ...plane } = orchard(points, units);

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
        kit.lines(linesTo(false), { tone: 'context' }),
        kit.lines(linesTo(true), { bold: true }),
      ],
      fruit: [
        fruit,
        kit.dots(take(points, support), { shape: 'ring', size: 'large', name: 'Support vector' }),
      ],
      own: kit.handle({ x: bind.size, y: bind.sweetness, label: 'New fruit' }),
    },
    onlyInSteps: ['band'],
    sentence:
      shows('voters') &&
      `Votes: ${unripe.toFixed(2)} unripe, ${ripe.toFixed(2)} ripe. So it says ${ripe > unripe ? 'ripe' : 'unripe'}.`,
  };
});
