// Two cuts through the narrow valley. From above, its walls have no height and its bounces overlap.
import { areas, dots, label, lines, type Point, type SceneView } from 'honest-score/kit';
import { range } from 'honest-score/ml';
import { lossAt, walk, type Valley } from './valley';

type SideView = (valley: Valley, start: Point, rate: number) => Picture;
type Picture = Pick<SceneView, 'x' | 'y' | 'layers'>;

/** The ground from `-edge` to `edge`, as a shape to fill. */
function ground(edge: number, heightAt: (x: number) => number): Point[] {
  const surface = range(41).map((i) => edge * (i / 20 - 1));
  return [[-edge, 0], ...surface.map((x) => [x, heightAt(x)]), [edge, 0]];
}

export const across: SideView = (valley, start, rate) => {
  const walls = ground(0.5, (proline) => lossAt(valley, [start[0], proline]));
  const path = walk(valley, start, rate, 20)
    .map((weights) => [weights[1], lossAt(valley, weights)])
    .filter(([proline]) => Math.abs(proline) <= 0.5);
  const names = path
    .slice(0, 4)
    .map((at, step) =>
      step
        ? label(at, `${step}`, { side: at[0] > 0 ? 'right' : 'left' })
        : label(at, 'start', { side: 'above' }),
    );
  return {
    x: { label: 'Weight for proline', domain: [-0.5, 0.5], ticks: [-0.5, 0, 0.5] },
    y: { label: 'Loss, from wall to wall', domain: [0, 12_500], format: ',d' },
    layers: {
      across: [
        areas([walls], { tone: 'context', faint: true }),
        lines([path]),
        dots(path, { name: 'Step' }),
        names,
        label([0.16, 350], 'floor', { side: 'right' }),
      ],
    },
  };
};

export const along: SideView = (valley, start, rate) => {
  const { best, products } = valley;
  const floorAt = (colour: number): number =>
    lossAt(valley, [colour, best[1] - (products[1] / products[2]) * (colour - best[0])]);
  const path = walk(valley, start, rate, 10_000);
  const [early, late, bottom] = [path[100], path[10_000], best].map(([x]) => [x, floorAt(x)]);
  return {
    x: { label: 'Weight for colour', domain: [-0.4, 0.4] },
    y: { label: 'Loss, along the floor', domain: [0, 0.9] },
    layers: {
      along: [
        areas([ground(0.4, floorAt)], { tone: 'context', faint: true }),
        dots([early, late], { size: 'large' }),
        dots([bottom], { shape: 'ring' }),
        label([early[0], early[1] + 0.05], 'after 100 steps', { side: 'right' }),
        label([late[0], late[1] + 0.08], 'after 10,000', { side: 'right' }),
        label([bottom[0], bottom[1] - 0.02], 'bottom', { side: 'below' }),
      ],
    },
  };
};
