import { curve, handle, percent, sceneLab, Scores } from 'honest-score/kit';
import type { learning } from './learning';
import { ROW_COUNTS } from './sizes';

export default sceneLab<typeof learning>(({ values: { rows }, result, bind, shows }) => {
  const { training, two, thirty } = result;
  const place = ROW_COUNTS.indexOf(rows);
  // A curve stops at the handle, so that the reader finds out where it goes.
  const soFar = ROW_COUNTS.slice(0, place + 1);
  const scores = {
    Training: shows('training') && training[place],
    Validation: two[place],
    'With 30 features': shows('thirty') && thirty[place],
  };

  return {
    title: 'Would more rows help?',
    description:
      'Accuracy against the number of training rows. With two features it climbs fast, and then only slowly. With thirty features it climbs higher.',
    rows: () => ({
      Rows: ROW_COUNTS,
      'Training, 2 features': training.map((score) => percent(score)),
      'Validation, 2 features': two.map((score) => percent(score)),
      'Validation, 30 features': thirty.map((score) => percent(score)),
    }),
    x: { label: 'Training rows', domain: [0, 340], ticks: [20, 80, 160, 320] },
    y: { label: 'Accuracy', domain: [0.6, 1], ticks: [0.6, 0.8, 1], format: '.0%' },
    layers: {
      training: curve(soFar, training, { tone: 'context', bold: true, name: 'Training' }),
      two: curve(soFar, two, { tone: 'heldOut', bold: true, name: 'Validation', at: rows }),
      thirty: curve(soFar, thirty, { tone: 'heldOut', dashed: true, name: 'With 30 features' }),
      rows: handle({ x: bind.rows }),
    },
    panels: { scores: <Scores name={`Accuracy with ${rows} rows`} scores={scores} /> },
  };
});
