import * as kit from 'honest-score/kit';
import { mean } from 'honest-score/ml';
import type { line } from './line';

const ENDS = [175, 230] as const;

export default kit.sceneLab<typeof line>(({ values, result: { flipper, mass, best }, shows }) => {
  const weight = shows('slide') ? values.weight : best;
  const predict = (length: number, gain = weight): number =>
    mean(mass) + gain * (length - mean(flipper));
  const [flat, ours] = [0, weight].map((gain) =>
    mass.reduce((sum, grams, row) => sum + ((grams - predict(flipper[row], gain)) / 1000) ** 2, 0),
  );
  const birds = kit.pointsOf(flipper, mass);
  const totals = { Baseline: flat, 'This line': ours };

  return {
    title: 'Fit a line',
    description: 'Birds with longer flippers are heavier. A stick joins each to the line.',
    rows: () => ({ 'Flipper (mm)': flipper, 'Mass (g)': mass }),
    x: { label: 'Flipper length (mm)', domain: ENDS },
    y: { label: 'Body mass (g)', domain: [2000, 6800] },
    layers: {
      line: [
        kit.lines(
          birds.map(([x, y]) => [y, predict(x)].map((end) => [x, end])),
          { tone: 'wrong', bold: true, name: 'Miss' },
        ),
        kit.lines([ENDS.map((x) => [x, predict(x)])], { bold: true, name: 'Prediction' }),
      ],
      birds: kit.dots(birds, { tone: 'context', size: 'large', name: 'Penguin' }),
    },
    panels: {
      slide: null,
      r2: null,
      totals: (
        <kit.Scores
          name="Total of the squared misses, in millions"
          format=".1f"
          domain={[0, flat]}
          scores={totals}
        />
      ),
    },
    sentence:
      shows('r2') &&
      `This line removes ${kit.percent(1 - ours / flat, 0)} of the total. So R² = ${kit.formatNumber(1 - ours / flat, '.2f')}.`,
  };
});
