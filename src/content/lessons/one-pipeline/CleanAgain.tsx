import { boxes, classDots, handle, lines, rule, sceneLab, Scores } from 'honest-score/kit';
import type { batches } from './batches';
import { SHOWN, SIZES, THRESHOLD } from './reports';

const [LOWEST, HIGHEST] = [-0.08, 0.45];

export default sceneLab<typeof batches>(({ values: { batch }, result, bind, shows }) => {
  const { sizes, piped, bySize, testCount } = result;
  const byHand = bySize[batch - 1];
  const { risks } = shows('byHand') ? byHand : piped;
  // Each report lies between two whole numbers, so that the handle marks the end of the first batch.
  const points = risks.map((risk, row) => [row + 0.5, risk]);
  const shifts = points.map(([x, risk], row) => [
    [x, piped.risks[row]],
    [x, risk],
  ]);
  // Every other batch is shaded.
  const stripes = sizes.flatMap((_, row) =>
    row % (2 * batch) === batch ? [[row, LOWEST, Math.min(row + batch, SHOWN), HIGHEST]] : [],
  );

  return {
    title: 'Clean it again?',
    description:
      'The risks of thirty test reports. When they are cleaned by hand in small batches, small and medium birds get risks far above those that the pipeline gives.',
    rows: () =>
      sizes.map((Size, row) => ({
        Size,
        'Risk, pipeline': piped.risks[row],
        'Risk, by hand': byHand.risks[row],
      })),
    x: {
      label: 'New reports, in order of arrival',
      domain: [0, SHOWN + 0.5],
      ticks: [0, 10, 20, 30],
    },
    y: { label: 'Risk', domain: [LOWEST, HIGHEST], ticks: [0, 0.2, 0.4] },
    layers: {
      byHand: [
        boxes(stripes, { tone: 'context', faint: true }),
        lines(shifts, { tone: 'wrong' }),
        handle({ x: bind.batch }),
      ],
      reports: [
        rule({ y: THRESHOLD }, { dashed: true, name: 'Threshold' }),
        classDots(points, sizes, SIZES, { size: 'large' }),
      ],
    },
    panels: {
      score: (
        <Scores
          name={`Balanced accuracy, on all ${testCount} test reports`}
          current={shows('byHand') ? 'By hand' : 'Pipeline'}
          scores={{ Pipeline: piped.score, 'By hand': shows('byHand') && byHand.score }}
        />
      ),
    },
  };
});
