import { boxes, dots, handle, lines, rule, sceneLab, Scores } from 'honest-score/kit';
import { extent } from 'honest-score/ml';
import type { forecast } from './experiment';

const bars = (weights: number[]): number[][] =>
  weights.map((weight, i) => [i + 0.62, 0, i + 1.38, weight]);

export default sceneLab<typeof forecast>(({ values: { days, alpha }, result, bind, shows }) => {
  const fits = result.fits[bind.days.setting.stops.indexOf(days)];
  const { weights, training, later } = fits[bind.alpha.setting.stops.indexOf(alpha)];
  const [target, ...features] = result.firstRow.map((degrees, ago) => [ago, degrees]);
  const [coldest, hottest] = extent(result.firstRow);
  // The largest weight in any fit, so that the axis stays still during a drag.
  const limit = Math.ceil(Math.max(...result.fits.flatMap(([one]) => one.weights).map(Math.abs)));
  const scores = { 'Training days': training, 'Days of 2014': later };

  return {
    title: 'Shrink the weights',
    description: !shows('weights')
      ? 'One training row: the high of one day, and those of the thirty days before it.'
      : 'A bar for each past day’s weight. With many days and no penalty, tall bars point both up and down. A penalty shrinks them towards zero.',
    rows: () => weights.map((Weight, i) => ({ 'Days ago': i + 1, Weight })),
    x: { label: 'Days ago', domain: [-1, 31.5], ticks: [1, 10, 20, 30] },
    y: shows('weights')
      ? { label: 'Weight', domain: [-limit, limit] }
      : { label: 'High (°C)', domain: [coldest - 3, hottest + 3] },
    layers: {
      row: [
        lines([features], { tone: 'context' }),
        dots(features, { group: 0, size: 'small', name: 'Features' }),
        dots([target], { tone: 'ink', size: 'large', name: 'Target' }),
      ],
      unpenalised:
        alpha > 0 &&
        boxes(bars(fits[0].weights), { tone: 'context', faint: true, name: 'With no penalty' }),
      weights: [
        rule({ y: 0 }, { tone: 'context' }),
        boxes(bars(weights), { group: 0, name: 'Weight' }),
      ],
      days: handle({ x: bind.days }),
    },
    panels: {
      misses: (
        <Scores
          name="Mean miss (°C): lower is better"
          format=".1f"
          domain={[0, 10]}
          scores={scores}
        />
      ),
    },
    onlyInSteps: ['row'],
  };
});
