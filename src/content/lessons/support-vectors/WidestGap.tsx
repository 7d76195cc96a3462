import * as kit from 'honest-score/kit';
import { range, take } from 'honest-score/ml';
import type { margin } from './experiment';
import { fit, RIPE, UNRIPE, widthOf } from './fruit';

const BAND = { tone: 'context', faint: true } as const;
// prettier-ignore
const FRAME = [[0, 0], [10, 0], [10, 10], [0, 10]];
// prettier-ignore
const RIVALS = [[[4.4, 0], [3.5, 10]], [[8.5, 0], [0, 10]], [[7.4, 0], [5, 10]]];

/** Where a straight total is between −1 and +1. */
const bandOf = (total: (point: kit.Point) => number): kit.Point[] =>
  kit.partWhere(
    kit.partWhere(FRAME, (point) => 1 + total(point)),
    (point) => 1 - total(point),
  );

/** Each rival, widened until it touches a fruit. */
const RIVAL_BANDS = RIVALS.map(([[bottom], [top]]) => {
  const past = ([x, y]: kit.Point): number => x - bottom - ((top - bottom) * y) / 10;
  const nearest = Math.min(...[...UNRIPE, ...RIPE].map(past).map(Math.abs));
  return bandOf((point) => past(point) / nearest);
});

export default kit.sceneLab<typeof margin>(({ values, bind, shows }) => {
  const isStraight = values.border === 'straight';
  const perCm = !isStraight && values.units === 'mm' ? 10 : 1;
  const svm = fit({ ...values, gamma: isStraight ? 0 : values.gamma });
  const [{ points, support, total }, own] = [svm, [values.size, values.sweetness]];
  const ends = kit.partWhere(FRAME, total).filter((point) => Math.abs(total(point)) < 1e-9);
  // On the oval, similarity has fallen to one tenth. It is pressed flat where it would leave the frame.
  const reach = Math.sqrt(Math.LN10 / values.gamma);
  const oval = range(65).map((i) =>
    [Math.cos((Math.PI * i) / 32) / perCm, Math.sin((Math.PI * i) / 32)].map((way, axis) =>
      Math.max(0, Math.min(10, own[axis] + reach * way)),
    ),
  );
  const role = support.includes(points.length - 1) ? 'is a support vector' : 'has no effect';
  const width = isStraight
    ? `The grey margin is ${kit.formatNumber(widthOf(svm), '.2f')} wide. `
    : '';

  return {
    title: 'Find the widest gap',
    description:
      'Made-up fruit: the unripe ones are small and the ripe ones large. A straight border runs down the middle of a band between them. A curved one can go round single fruit. Rings mark the support vectors.',
    rows: () =>
      points.map(([Size, Sweetness], row) => ({
        Size,
        Sweetness,
        Class: row < UNRIPE.length ? 'Unripe' : 'Ripe',
      })),
    x: {
      label: `Size (${perCm > 1 ? 'mm' : 'cm'})`,
      domain: [0, 10],
      names: [0, 5, 10].map((cm) => [cm, String(perCm * cm)]),
    },
    y: { label: 'Sweetness', domain: [0, 10], ticks: [0, 5, 10] },
    layers: {
      rivals: [kit.areas(RIVAL_BANDS, BAND), kit.lines(RIVALS, { dashed: true })],
      border: isStraight && [kit.areas([bandOf(total)], BAND), kit.lines([ends], { bold: true })],
      fruit: [
        kit.dots(UNRIPE, { group: 0, size: 'large', name: 'Unripe' }),
        kit.dots([...RIPE, own], { group: 1, size: 'large', name: 'Ripe' }),
      ],
      support: kit.dots(take(points, support), {
        shape: 'ring',
        size: 'huge',
        name: 'Support vector',
      }),
      reach: !isStraight && kit.lines([oval], { dashed: true, name: 'Reach' }),
      own: kit.handle({ x: bind.size, y: bind.sweetness, label: 'Your ripe fruit' }),
    },
    sentence:
      shows('own') &&
      shows('support') &&
      `${width}Your ripe fruit ${role}${total(own) < 0 ? ', on the wrong side' : ''}.`,
    controls: {
      gamma: <kit.Slider for={{ ...bind.gamma, enabled: !isStraight }} />,
      units: <kit.Choice for={{ ...bind.units, enabled: !isStraight }} />,
    },
    onlyInSteps: ['rivals'],
  };
});
