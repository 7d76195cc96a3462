import * as kit from 'honest-score/kit';
import { range, take } from 'honest-score/ml';
import type { kernel } from './kernel';
import { isWithin, PLANE, reachOf } from './reach';

const NAMES = ['Benign', 'Malignant'];
const ANGLES = range(65).map((i) => (2 * Math.PI * i) / 64);

const clamp = (value: number, [low, high]: readonly number[]): number =>
  Math.max(low, Math.min(high, value));

const isInFrame = (point: kit.Point): boolean => kit.isInside(PLANE, point);

/** An oval, pressed flat wherever it would leave the frame. */
function oval([x, y]: kit.Point, [across, up]: readonly number[]): kit.Point[] {
  return ANGLES.map((angle) => [
    clamp(x + across * Math.cos(angle), PLANE.x),
    clamp(y + up * Math.sin(angle), PLANE.y),
  ]);
}

export default kit.sceneLab<typeof kernel>(({ values, result, bind, shows }) => {
  const { X, y } = result.training;
  const own = [values.area, values.smoothness];
  const reach = reachOf(values.gamma, result.spreads[values.units]);
  const labels = y.map((group) => NAMES[group]);
  const drawn = range(X.length).filter((row) => isInFrame(X[row]));
  // Lumps outside the frame are not drawn, but they still count.
  const reached = result.support.filter((row) => isWithin(reach, own, X[row]));

  return {
    title: 'How far does a lump reach?',
    description:
      'Training lumps by the area and smoothness of their cell nuclei. The malignant ones are mostly larger. An oval round the new lump holds those that are similar to it. It shrinks as gamma grows, and becomes a thin line when the features are not scaled.',
    rows: () => X.map(([Area, Smoothness], row) => ({ Area, Smoothness, Diagnosis: labels[row] })),
    x: { label: 'Area', domain: PLANE.x, ticks: [0, 1000, 2000] },
    y: { label: 'Smoothness', domain: PLANE.y, ticks: [0.1, 0.15, 0.2] },
    layers: {
      lumps: kit.classDots(take(X, drawn), take(labels, drawn), NAMES, { size: 'small' }),
      support: kit.dots(take(X, result.support).filter(isInFrame), {
        shape: 'ring',
        name: 'Voter',
      }),
      reach: [
        kit.lines([oval(own, reach)], { dashed: true, name: 'Reach' }),
        kit.handle({ x: bind.area, y: bind.smoothness, label: 'New lump' }),
      ],
    },
    panels: {
      score: (
        <kit.Scores
          name="Accuracy"
          scores={{ Training: result.accuracy.training, Validation: result.accuracy.validation }}
        />
      ),
    },
    sentence: shows('reach') && !shows('score') && `Voters in reach: ${reached.length}.`,
    onlyInSteps: ['support'],
  };
});
