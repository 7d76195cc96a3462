import { classDots, type Marks, type Point, type SceneView } from 'honest-score/kit';
import { pluck } from 'honest-score/ml';
import { UNRIPE } from './fruit';

type Orchard = Pick<SceneView, 'x' | 'y' | 'rows'> & { fruit: Marks };

/** The axes, marks and table of the fruit, which both labs draw. */
export function orchard(points: Point[], units = 'cm'): Orchard {
  const Class = points.map((_, row) => (row < UNRIPE.length ? 'Unripe' : 'Ripe'));
  const names = [0, 5, 10].map((cm) => [cm, String(units === 'mm' ? 10 * cm : cm)] as const);
  return {
    x: { label: `Size (${units})`, domain: [0, 10], names },
    y: { label: 'Sweetness', domain: [0, 10], ticks: [0, 5, 10] },
    rows: () => ({ 'Size (cm)': pluck(points, 0), Sweetness: pluck(points, 1), Class }),
    fruit: classDots(points, Class, ['Unripe', 'Ripe'], { size: 'large' }),
  };
}
