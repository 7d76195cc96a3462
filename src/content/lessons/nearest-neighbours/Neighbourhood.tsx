import { COLOURS, type Plane } from 'honest-score/kit';
import type { JSX } from 'preact';
import type { Answer, Flock } from './ask';
import { BILL, MASS, type Bird } from './birds';

interface Props {
  readonly plane: Plane;
  readonly bird: Bird;
  readonly birds: readonly Bird[];
  readonly answer: Answer;
  /** Given when the picture shows all that the model sees, so that "as far as the last neighbour" is a ring in it. */
  readonly weights?: Flock['weights'];
}

/** Lines from the new bird to its neighbours. */
export function Neighbourhood({
  plane,
  bird,
  birds,
  answer: { neighbours },
  weights,
}: Props): JSX.Element {
  const [x, y] = plane.toPixels([bird[BILL], bird[MASS]]);
  const spots = neighbours.map(({ index }) =>
    plane.toPixels([birds[index][BILL], birds[index][MASS]]),
  );
  const reach = neighbours[neighbours.length - 1].distance;
  const edge =
    weights &&
    plane.toPixels([bird[BILL] + reach / weights.bill, bird[MASS] + reach / weights.mass]);
  return (
    <g fill="none" stroke={COLOURS.ink}>
      {edge && (
        <ellipse
          cx={x}
          cy={y}
          rx={edge[0] - x}
          ry={y - edge[1]}
          fill={COLOURS.ink}
          fill-opacity={0.07}
          stroke-dasharray="4 3"
          stroke-opacity={0.7}
        />
      )}
      <path d={spots.map((spot) => `M${x} ${y}L${spot.join(' ')}`).join('')} stroke-opacity={0.7} />
      {spots.map(([cx, cy]) => (
        <circle cx={cx} cy={cy} r={plane.width < 400 ? 4.6 : 6.2} />
      ))}
    </g>
  );
}
