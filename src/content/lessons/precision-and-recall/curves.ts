import { alike, choice, definePart } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { countsAt, THRESHOLD, THRESHOLDS, type Counts, type Scored } from './counts';
import { PROTOCOL, scoreStrikes, SETTINGS } from './model';

/** How many times each undamaged aircraft is counted, to make damage rarer. */
const COPIES = 10;

interface Trace {
  /** The counts at each strike's own probability, from the highest down. */
  readonly cuts: readonly Counts[];
  /** The counts at each whole percentage. */
  readonly table: readonly Counts[];
  readonly share: number;
  readonly auc: number;
  readonly averagePrecision: number;
}

function trace(scored: Scored): Trace {
  const scores = [...scored.damaged, ...scored.undamaged];
  const truth = scores.map((_, row) => Number(row < scored.damaged.length));
  // The counts change only where the threshold passes a strike, so those places are the whole curve.
  const falling = [...new Set(scores)].sort((a, b) => b - a);
  return {
    cuts: falling.map((threshold) => countsAt(scored, threshold)),
    table: THRESHOLDS.map((threshold) => countsAt(scored, threshold)),
    share: ml.mean(truth),
    auc: ml.rocAucScore(truth, scores),
    averagePrecision: ml.averagePrecisionScore(truth, scores),
  };
}

export const curves = definePart({
  data: ['strikes'],
  settings: SETTINGS,
  view: {
    threshold: THRESHOLD,
    curve: choice('Curve', 'precision', { precision: 'Precision–recall', roc: 'ROC' }),
    damage: choice('Damage', 'real', { real: 'As it is', rare: 'Much rarer' }),
  },
  run({ data: { strikes }, settings: { seed } }) {
    const { validation } = scoreStrikes(strikes, seed);
    const undamaged = ml.range(COPIES).flatMap(() => validation.undamaged);
    return {
      rowCount: strikes.rowCount,
      real: trace(validation),
      rare: trace({ ...validation, undamaged }),
    };
  },
  figures: ({ rowCount, real, rare }) =>
    alike(
      '.2f',
      { protocol: PROTOCOL, rowCount },
      {
        auc: [real.auc, 'The area under the ROC curve, on the validation set.'],
        averagePrecision: [real.averagePrecision, 'Average precision on the validation set.'],
        noSkill: [real.share, 'The share of validation strikes that did damage.'],
        rareAveragePrecision: [
          rare.averagePrecision,
          'Average precision, with each undamaged aircraft counted ten times.',
          { damage: 'rare' },
        ],
      },
    ),
  claims: ({ real, rare }) => ({
    aucUnmoved: {
      statement: 'Counting each undamaged aircraft ten times leaves the AUC as it was.',
      holds: Math.abs(real.auc - rare.auc) < 1e-12,
    },
    precisionSinks: {
      statement: 'Counting each undamaged aircraft ten times more than halves average precision.',
      holds: rare.averagePrecision < real.averagePrecision / 2,
    },
  }),
});
