import { classDots, dots, label, sceneLab, Scores } from 'honest-score/kit';
import type { slip } from './experiment';
import { GRAPES, mistype, NAMES, SCALERS } from './wines';

/** Both axes share a domain, so that a squeezed column looks squeezed. */
const DOMAINS = { minMax: [-0.05, 1.05], standard: [-2.7, 3.3], robust: [-1.7, 1.9] } as const;

export default sceneLab<typeof slip>(
  ({ values: { factor, scaler }, result: { X, y, scores }, shows }) => {
    const typed = mistype(X, factor);
    const { centre, scale } = SCALERS[scaler]().fit(typed);
    const scaled = typed.map((row) => row.map((value, j) => (value - centre[j]) / scale[j]));
    const [[[across, up], ...others], domain] = [scaled, DOMAINS[scaler]];
    const margin = 0.04 * (domain[1] - domain[0]);
    const edge = domain[1] - margin;
    const first = [Math.min(across, edge), up];
    const note = `typed ${Number(typed[0][0].toFixed(2))}${across > edge ? ' →' : ''}`;
    const byName = Object.fromEntries(Object.values(NAMES).map((name, i) => [name, scores[i]]));
    return {
      title: 'One wrong value, three scalers',
      description:
        'The wines after scaling. When flavanoids are divided by a large number, they form one upright line.',
      rows: () =>
        scaled.map(([Flavanoids, Alcohol], row) => ({ Flavanoids, Alcohol, Grape: y[row] })),
      x: { label: 'Flavanoids, scaled', domain },
      y: { label: 'Alcohol, scaled', domain },
      layers: {
        wines: classDots([first, ...others], y, GRAPES, { size: 'small' }),
        first: [
          dots([first], { shape: 'ring', size: 'large' }),
          label([first[0], up + margin / 2], note, { side: 'above' }),
        ],
      },
      panels: {
        score: <Scores name="Accuracy on unseen wines" current={NAMES[scaler]} scores={byName} />,
      },
      sentence:
        !shows('score') &&
        `Flavanoids are divided by ${scale[0].toFixed(2)}, and alcohol by ${scale[1].toFixed(2)}.`,
    };
  },
);
