import * as kit from 'honest-score/kit';
import { range, take } from 'honest-score/ml';
import type { curved } from './experiment';
import { CURVED, fit } from './fruit';
import { orchard } from './orchard';

export default kit.sceneLab<typeof curved>(({ values, bind, shows }) => {
  const { size, sweetness, gamma, units } = values;
  const { points, support, total } = fit({ ...CURVED, gamma, units });
  const [own, perCm] = [[size, sweetness], units === 'mm' ? 10 : 1];
  // At this distance, similarity has fallen to one tenth.
  const reach = Math.sqrt(Math.LN10 / gamma);
  const voters = take(points, support).filter(
    ([x, y]) => Math.hypot(perCm * (x - size), y - sweetness) < reach,
  );
  // It is pressed flat where it would leave the frame.
  const oval = range(65).map((i) =>
    [Math.cos((Math.PI * i) / 32) / perCm, Math.sin((Math.PI * i) / 32)].map((way, axis) =>
      Math.max(0, Math.min(10, own[axis] + reach * way)),
    ),
  );
  const { fruit, ...plane } = orchard(points, units);

  return {
    ...plane,
    title: 'Ask the fruit nearby',
    description:
      'Lines join a new fruit to the support vectors within its reach. The shaded answers have a curved border.',
    layers: {
      voters: [
        kit.lines([oval], { dashed: true, name: 'Reach' }),
        kit.lines(voters.map((voter) => [own, voter])),
      ],
      fruit,
      own: kit.handle({ x: bind.size, y: bind.sweetness, label: 'New fruit' }),
    },
    sentence:
      shows('voters') &&
      `Voters in reach: ${voters.length}. The answer is ${total(own) > 0 ? 'ripe' : 'unripe'}.`,
  };
});
