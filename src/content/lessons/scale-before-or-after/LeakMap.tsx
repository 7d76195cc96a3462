import {
  areas,
  dots,
  formatNumber,
  handle,
  label,
  lines,
  rule,
  sceneLab,
  Slider,
} from 'honest-score/kit';
import type { leakMap } from './leak-map';
import { scaleHalves } from './scale-halves';

// The first few draws can give a mean far outside the picture.
const at = (wines: number, leak: number): number[] => [wines, Math.max(-1, Math.min(3, leak))];

export default sceneLab<typeof leakMap>(({ values: { rows, features, picture }, result, bind }) => {
  const { cells, X, order } = result;
  const split = { train: order.slice(0, rows / 2), test: order.slice(rows / 2, rows) };
  const honest = scaleHalves('training', X, split).flat();
  const moves = scaleHalves('together', X, split)
    .flat()
    .map((leaky, i) => [honest[i], leaky]);
  const reach = Math.max(4, Math.ceil(Math.max(...honest.flat().map(Math.abs))));
  const [{ leak, error }] = cells.filter((one) => one.features === features && one.rows === rows);
  const curve = (count: number, errors = 0): number[][] =>
    cells.flatMap((c) => (c.features === count ? [at(c.rows, c.leak + errors * c.error)] : []));
  const own = curve(features);
  const name = label(own[0], `${features} features`, { side: 'left' });
  const band = [...curve(features, 2), ...curve(features, -2).reverse()];
  const others = bind.features.setting.stops.filter((count) => count !== features);
  const isLeak = picture === 'leak';
  const size = `${formatNumber(leak, '+.2f')} points (standard error ${formatNumber(error, '.2f')})`;
  return {
    title: 'When does the leak grow?',
    description: 'With fewer wines, the leak moves each one further, and can add to the score.',
    rows: () => cells,
    x: isLeak
      ? { label: 'Wines in all', domain: [8, 230], log: true, ticks: [20, 40, 80, 178] }
      : { label: 'Scaled alcohol', domain: [-reach, reach] },
    y: isLeak
      ? { label: 'Points that the leak adds', domain: [-1, 3.3] }
      : { label: 'Scaled colour', domain: [-reach, reach] },
    layers: {
      wines: !isLeak && [lines(moves, { tone: 'wrong' }), dots(honest, { size: 'small' })],
      errors: isLeak && areas([band], { tone: 'wrong', faint: true }),
      others:
        isLeak &&
        others.map((count, i) =>
          lines([curve(count)], { tone: 'context', dashed: i === 0, name: `${count} features` }),
        ),
      leak: isLeak && [rule({ y: 0 }, { faint: true }), lines([own]), dots(own), name],
      size: isLeak && handle({ x: bind.rows, label: 'Size of the table' }),
    },
    // Only one picture has the handle. A slider that came and went would move the other controls.
    controls: { rows: <Slider for={bind.rows} /> },
    sentence: isLeak
      ? `With ${rows} wines and ${features} features, the leak is ${size}.`
      : `The honest scaler learns from ${rows / 2} wines, and the leaky one from all ${rows}.`,
  };
});
