import { alike, choice, defineExperiment, definePart, slider, stops } from 'honest-score/kit';
import { defaults } from './defaults';
import { fit, widthOf } from './fruit';
import { question } from './question';

const FAR = { size: 8, sweetness: 5, C: 10, gamma: 0, units: 'cm' };
const STRAY = { ...FAR, size: 4, sweetness: 4 };
const BORDERS = { straight: 'Straight', band: 'Curved', curved: 'Filled' };
const PLACE = { min: 0.5, max: 9.5, step: 0.1 };

export const margin = definePart({
  view: {
    size: slider('Size', FAR.size, PLACE),
    sweetness: slider('Sweetness', FAR.sweetness, PLACE),
    C: stops('C', FAR.C, [0.01, 0.03, 0.1, 0.3, 1, 3, 10]),
    border: choice('Border', 'straight', BORDERS),
    gamma: stops('Gamma', 0.1, [0.01, 0.03, 0.1, 0.3, 1, 3, 10]),
    units: choice('Size in', 'cm', { cm: 'cm', mm: 'mm' }),
  },
  run() {
    const fits = [FAR, STRAY, { ...STRAY, C: 0.3 }].map(fit);
    return { widths: fits.map(widthOf), onStray: fits.map(({ total }) => total([4, 4])) };
  },
  regions: {
    x: [0, 10],
    y: [0, 10],
    uses: ['size', 'sweetness', 'C', 'border', 'gamma', 'units'],
    classifier({ settings }) {
      // The lab draws a straight border itself, and exactly.
      if (settings.border === 'straight') return (spots) => spots.map(() => -1);
      const { total } = fit(settings);
      const blank = settings.border === 'band' ? 1 : 0;
      return (spots) => spots.map(total).map((sum) => (Math.abs(sum) < blank ? -1 : +(sum > 0)));
    },
  },
  figures: ({ widths }) =>
    alike('.2f', {
      wide: [widths[0], 'The width of the margin, with no stray fruit.'],
      narrow: [
        widths[1],
        'The width of the margin, with one stray fruit.',
        { size: 4, sweetness: 4 },
      ],
    }),
  claims: ({ widths: [, strict, mild], onStray }) => ({
    smallCForgives: {
      statement:
        'From C = 10 to 0.3, the stray changes sides, and the margin grows over four times.',
      holds: onStray[1] > 0 && onStray[2] < 0 && mild > 4 * strict,
    },
  }),
});

export default defineExperiment({ margin, defaults, question });
