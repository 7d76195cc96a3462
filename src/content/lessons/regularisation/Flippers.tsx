import { curve, dots, formatNumber, pointsOf, sceneLab } from 'honest-score/kit';
import { standardDeviation } from 'honest-score/ml';
import type { units } from './units';

const RULERS = {
  mm: { domain: [168, 234], ticks: [180, 200, 220] },
  m: { domain: [0.168, 0.234], ticks: [0.18, 0.2, 0.22], format: '.2f' },
} as const;

export default sceneLab<typeof units>(({ values: { unit, model }, result }) => {
  const [{ start, slope }, ends] = [result[model][unit], RULERS[unit].domain];
  const answers = ends.map((length) => start + slope * length);
  // After the scaler, ridge sees the flippers in SDs, whatever their unit.
  const [step, per] =
    model === 'scaled' ? [standardDeviation(result.flippers[unit]), 'SD'] : [1, unit];
  return {
    title: 'Change the unit',
    description:
      'Penguins with longer flippers are heavier. The line follows them, except for ridge with flippers in metres, when it is almost level.',
    rows: () => ({ [`Flipper (${unit})`]: result.flippers[unit], 'Mass (g)': result.masses }),
    x: { label: `Flipper length (${unit})`, ...RULERS[unit] },
    y: { label: 'Mass (g)', domain: [2400, 6500] },
    layers: {
      birds: dots(pointsOf(result.flippers[unit], result.masses), {
        tone: 'context',
        size: 'small',
      }),
      line: curve(ends, answers, { group: 0, bold: true }),
    },
    sentence: `Weight: ${formatNumber(slope * step, ',.0f')} g per ${per}.`,
  };
});
