import {
  boxes,
  classDots,
  label,
  percent,
  sceneLab,
  Scores,
  spread,
  type Axis,
} from 'honest-score/kit';
import { extent, quantile, sortedUnique } from 'honest-score/ml';
import type { wine } from './wine';

/** Each leaves room on the right for the shares. */
const RULERS: Record<string, Axis> = {
  none: { label: 'Value, as recorded', domain: [-30, 2150], ticks: [0, 500, 1000, 1500] },
  minMax: {
    label: 'From the smallest (0) to the largest (1)',
    domain: [-0.02, 1.3],
    ticks: [0, 0.5, 1],
  },
  standard: { label: 'SDs from the mean', domain: [-2.7, 6.3], ticks: [-2, 0, 2, 4] },
  robust: { label: 'IQRs from the median', domain: [-1.8, 4.8], ticks: [-1, 0, 1, 2, 3] },
};

export default sceneLab<typeof wine>(({ values: { scaling }, result, bind }) => {
  const { measurements, grapes, scalings } = result;
  const { options } = bind.scaling.setting;
  const rows = scalings[scaling].drawn.map(({ centre, scale, share }, i) => ({
    name: measurements[i].label.replace(' intensity', ''),
    values: measurements[i].values.map((value) => (value - centre) / scale),
    share: share < 0.001 ? '<0.1%' : percent(share),
  }));
  const points = rows.flatMap(({ values }, row) =>
    values.map((x, i) => [x, row + 0.3 * spread(i)]),
  );
  const middleHalves = rows.map(({ values }, row) => [
    quantile(values, 0.25),
    row - 0.45,
    quantile(values, 0.75),
    row + 0.45,
  ]);

  return {
    title: 'Every measurement on one ruler',
    description: `Six measurements, each a row with a dot for every wine. ${scaling === 'none' ? 'Proline stretches across the chart, and the others are squeezed against zero.' : 'The rows are of similar width, and in several the grapes sit apart.'}`,
    rows: () =>
      rows.map(({ name, values, share }) => ({
        Measurement: name,
        From: extent(values)[0],
        To: extent(values)[1],
        'Share of distance': share,
      })),
    x: RULERS[scaling],
    y: { domain: [rows.length - 0.5, -1], names: rows.map(({ name }, row) => [row, name]) },
    layers: {
      middle: scaling === 'robust' && boxes(middleHalves, { tone: 'context', faint: true }),
      wines: classDots(
        points,
        rows.flatMap(() => grapes),
        sortedUnique(grapes),
        { size: 'tiny' },
      ),
      shares: [
        label([Infinity, -1], 'Share of the distance'),
        rows.map(({ share }, row) => label([Infinity, row], share)),
      ],
    },
    panels: {
      score: (
        <Scores
          name="Accuracy on wines that it has not seen"
          current={options[scaling]}
          scores={Object.fromEntries(
            Object.entries(scalings).map(([key, { score }]) => [
              options[key as typeof scaling],
              score,
            ]),
          )}
        />
      ),
    },
  };
});
