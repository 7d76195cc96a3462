import * as kit from 'honest-score/kit';
import { useMemo } from 'preact/hooks';
import { ALPHAS, DAY_COUNTS } from './choices';
import type { Fit, forecast } from './forecast';
import { curvesPicture, rowPicture, weightsPicture } from './pictures';

const bars = ({ weights }: Fit): [number, number, number, number][] =>
  weights.map((weight, i) => [i + 0.62, 0, i + 1.38, weight]);

/** The size of the largest weight in any fit, so that the axis stays still during a drag. */
const limitOf = (fits: readonly Fit[][]): number =>
  Math.ceil(Math.max(...fits.flatMap(([plain]) => plain.weights.map(Math.abs))));

export default kit.sceneLab<typeof forecast>(({ values: { days, alpha }, result, bind, shows }) => {
  const { past, high } = result.firstRow;
  const limit = useMemo(() => limitOf(result.fits), [result]);
  const fits = result.fits[DAY_COUNTS.indexOf(days)];
  const [place, searched] = [ALPHAS.indexOf(alpha), ALPHAS.indexOf(result.searched)];
  const fit = fits[place];
  const history: kit.Point[] = past.map((degrees, i) => [i + 1, degrees]);
  const curve = (part: 'training' | 'validation'): kit.Point[] =>
    fits.map((one, i) => [i, one[part]]);

  let picture = rowPicture(past, high);
  if (shows('weights')) picture = weightsPicture(fit, limit);
  else if (shows('curves')) picture = curvesPicture(fits);

  return {
    title: 'Shrink the weights',
    ...picture,
    layers: {
      row: [
        kit.lines([history], { tone: 'context' }),
        kit.dots(history, { group: 0, size: 'small', name: 'Features' }),
        kit.dots([[0, high]], { tone: 'ink', size: 'large', name: 'Target' }),
      ],
      unpenalised:
        alpha > 0 &&
        kit.boxes(bars(fits[0]), { tone: 'context', faint: true, name: 'With no penalty' }),
      weights: [
        kit.rule({ y: 0 }, { tone: 'context' }),
        kit.boxes(bars(fit), { group: 0, name: 'Weight' }),
      ],
      days: kit.handle({ x: bind.days }),
      curves: [
        kit.lines([curve('training')], { tone: 'context', bold: true, name: 'Training days' }),
        kit.lines([curve('validation')], { tone: 'heldOut', bold: true, name: 'Days of 2014' }),
      ],
      yours: [
        kit.dots([[place, fit.training]], { tone: 'context', size: 'large' }),
        kit.dots([[place, fit.validation]], { tone: 'heldOut', size: 'large' }),
      ],
      searched: [
        kit.rule({ x: searched }, { tone: 'ink', dashed: true }),
        kit.label([searched, Infinity], 'grid search', { side: 'left' }),
      ],
    },
    panels: {
      misses: (
        <kit.Scores
          name="Mean miss (°C): lower is better"
          format=".1f"
          domain={[0, 10]}
          scores={{ 'Training days': fit.training, 'Days of 2014': fit.validation }}
        />
      ),
    },
    onlyInSteps: ['row', 'curves', 'yours', 'searched'],
  };
});
