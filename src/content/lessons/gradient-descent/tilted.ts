// The narrow valley in perspective. From above, its walls have no height and its bounces overlap.
import { areas, dots, label, lines, type Point, type SceneView } from 'honest-score/kit';
import { range } from 'honest-score/ml';
import { lossAt, walk, type Valley } from './valley';

/** The piece of ground that is drawn: colour's weight runs from front to back, and proline's across. */
const [FRONT, BACK, EDGE] = [-0.2, 0.3, 0.5];
/** The height of the eye, in units of the loss. */
const EYE = 50_000;

export function tilted(
  valley: Valley,
  start: Point,
  rate: number,
): Pick<SceneView, 'x' | 'y' | 'layers'> {
  const seen = (weights: Point): Point => {
    const shrink = 1 / (1 + 1.6 * (weights[0] - FRONT));
    return [weights[1] * shrink, EYE + (lossAt(valley, weights) - EYE) * shrink];
  };
  const rib = (colour: number, from = -EDGE, to = EDGE): Point[] =>
    range(21).map((i) => seen([colour, from + ((to - from) * i) / 20]));
  const walls = [0.06, 0.2, 0.35].map((foot) =>
    [-1, 1].map((side) => [
      ...rib(FRONT, side * foot, side * EDGE),
      ...rib(BACK, side * EDGE, side * foot),
    ]),
  );
  const path = walk(valley, start, rate, 10_000);
  const bounces = path
    .slice(0, 21)
    .filter(([, proline]) => Math.abs(proline) <= EDGE)
    .map(seen);
  const [early, late, bottom] = [
    ...path.slice(0, 101).slice(-1),
    ...path.slice(-1),
    valley.best,
  ].map(seen);
  return {
    x: { label: 'Weight for proline', domain: [-EDGE, EDGE], ticks: [] },
    y: { label: 'Further away: more weight for colour', domain: [-1000, 30_000], ticks: [] },
    layers: {
      valley: [
        walls.map((pair) => areas(pair, { tone: 'context', faint: true })),
        lines(
          range(6).map((i) => rib(FRONT + ((BACK - FRONT) * i) / 5)),
          { tone: 'context' },
        ),
        [-0.4, 0.4].map((proline) => label(seen([0.05, proline]), 'wall')),
        dots([bottom], { shape: 'ring', size: 'large' }),
        label([bottom[0], bottom[1] + 800], 'lowest point', { side: 'above' }),
      ],
      floor: label(seen([-0.1, 0]), 'floor'),
      bounces: [
        lines([bounces], { bold: true }),
        dots(bounces, { name: 'Step' }),
        label(seen(start), 'start', { side: 'above' }),
      ],
      creep: [
        lines([[early, late]], { bold: true }),
        lines([[late, bottom]], { dashed: true }),
        dots([early, late], { size: 'large' }),
        label([0.02, early[1]], 'after 100 steps', { side: 'right' }),
        label([0.02, late[1]], 'after 10,000', { side: 'right' }),
      ],
    },
  };
}
