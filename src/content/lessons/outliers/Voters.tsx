import { classDots, dots, handle, label, lines, sceneLab } from 'honest-score/kit';
import { argsort, take } from 'honest-score/ml';
import type { voters } from './experiment';
import { GRAPES, mistype, SCALERS } from './wines';

/** A mistyped wine that lies beyond this is drawn here. */
const EDGE = 5.2;

export default sceneLab<typeof voters>(({ values, result: { X, y }, bind }) => {
  const [typed, yours] = [mistype(X, values.factor), [values.flavanoids, values.alcohol]];
  const { scale } = SCALERS[values.scaler]().fit(typed);
  const gaps = typed.map((row) => Math.hypot(...row.map((at, j) => (at - yours[j]) / scale[j])));
  const nearest = argsort(gaps).slice(0, 5);
  const votes = GRAPES.map((grape) => nearest.filter((row) => y[row] === grape).length);
  const most = Math.max(...votes);
  const points = typed.map(([across, up]) => [Math.min(across, EDGE), up]);
  const sticks = take(points, nearest).map((point) => [yours, point]);
  return {
    title: 'Who gets to vote?',
    description:
      'The wines as recorded. Lines join a new wine to the five that are nearest after scaling.',
    rows: () => typed.map(([Flavanoids, Alcohol], row) => ({ Flavanoids, Alcohol, Grape: y[row] })),
    x: { label: 'Flavanoids, as recorded', domain: [0, 5.3] },
    y: { label: 'Alcohol, as recorded', domain: [10.8, 15.2] },
    layers: {
      wines: [
        classDots(points, y, GRAPES, { size: 'small' }),
        typed[0][0] > EDGE &&
          label(points[0], `${Number(typed[0][0].toFixed(2))} →`, { side: 'above' }),
      ],
      voters: [lines(sticks), dots(take(points, nearest), { shape: 'ring' })],
      yours: handle({ x: bind.flavanoids, y: bind.alcohol, label: 'The new wine' }),
    },
    sentence: `kNN says ${GRAPES[votes.indexOf(most)]}, with ${most} of the 5 votes.`,
  };
});
