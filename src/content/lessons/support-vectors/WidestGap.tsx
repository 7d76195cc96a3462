import { areas, dots, formatNumber, handle, lines, sceneLab, type Point } from 'honest-score/kit';
import { fruitWith, RIPE, UNRIPE } from './fruit';
import type { margin } from './margin';
import { fitBorder, scoreOf, widthOf } from './straight-border';

const AXIS = { domain: [0, 10], ticks: [0, 5, 10] } as const;
const BAND = { tone: 'context', faint: true } as const;
// prettier-ignore
const FRAME = [[0, 0], [10, 0], [10, 10], [0, 10]];
// prettier-ignore
const RIVALS = [[[4.4, 0], [3.5, 10]], [[8.5, 0], [0, 10]], [[7.4, 0], [5, 10]]];

/** The part of a shape where `height` is at least 0. The kit does not clip marks to the frame. */
function keepWhere(corners: readonly Point[], height: (point: Point) => number): Point[] {
  return corners.flatMap((from, i) => {
    const to = corners[(i + 1) % corners.length];
    const kept = height(from) >= 0 ? [from] : [];
    if (height(from) * height(to) >= 0) return kept;
    const share = height(from) / (height(from) - height(to));
    return [...kept, from.map((value, axis) => value + share * (to[axis] - value))];
  });
}

/** Where the score is between −1 and +1. */
function bandOf(score: (point: Point) => number): Point[] {
  const aboveLowerEdge = keepWhere(FRAME, (point) => score(point) + 1);
  return keepWhere(aboveLowerEdge, (point) => 1 - score(point));
}

/** Each rival, widened until it touches a fruit. */
const RIVAL_BANDS = RIVALS.map(([[bottom], [top]]) => {
  const past = ([x, y]: Point): number => x - bottom - ((top - bottom) * y) / 10;
  const nearest = Math.min(...[...UNRIPE, ...RIPE].map((fruit) => Math.abs(past(fruit))));
  return bandOf((point) => past(point) / nearest);
});

export default sceneLab<typeof margin>(({ values: { size, sweetness, C }, bind, shows }) => {
  const own = [size, sweetness];
  const { points, sides } = fruitWith(own);
  const border = fitBorder(points, sides, C);
  const score = (point: Point): number => scoreOf(border, point);
  const ends = keepWhere(FRAME, score).filter((point) => Math.abs(score(point)) < 1e-9);
  const isSupport = (row: number): boolean => border.support.includes(row);
  const role = isSupport(points.length - 1) ? 'is a support vector' : 'has no effect';

  return {
    title: 'Find the widest gap',
    description:
      'Made-up fruit. The unripe ones are small and the ripe ones large. A straight border runs down the middle of a band between them. Rings mark the fruit that touch the band or cross its edge.',
    rows: () =>
      points.map(([Size, Sweetness], row) => ({
        Size,
        Sweetness,
        Class: sides[row] > 0 ? 'Ripe' : 'Unripe',
        'Support vector': isSupport(row) ? 'Yes' : 'No',
      })),
    x: { ...AXIS, label: 'Size (made-up units)' },
    y: { ...AXIS, label: 'Sweetness' },
    layers: {
      rivals: [areas(RIVAL_BANDS, BAND), lines(RIVALS, { dashed: true })],
      border: [areas([bandOf(score)], BAND), lines([ends], { bold: true })],
      fruit: [
        dots(UNRIPE, { group: 0, size: 'large', name: 'Unripe' }),
        dots([...RIPE, own], { group: 1, size: 'large', name: 'Ripe' }),
      ],
      support: dots(
        border.support.map((row) => points[row]),
        { shape: 'ring', size: 'huge', name: 'Support vector' },
      ),
      own: handle({ x: bind.size, y: bind.sweetness, label: 'Your ripe fruit' }),
    },
    sentence: shows('own') && (
      <>
        The grey margin is <b>{formatNumber(widthOf(border), '.2f')}</b> wide. Your ripe fruit{' '}
        {role}
        {score(own) < 0 ? ', on the wrong side.' : '.'}
      </>
    ),
    onlyInSteps: ['rivals'],
  };
});
