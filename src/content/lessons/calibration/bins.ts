import { alike, choice, defineLongPart, slider } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { binsOf, sampleOf } from './binning';
import { FEW, shareDamaged, type Bin } from './forecast';
import { FOLDS, IN_FOLDS, partsOf, pipelineFor, SETTINGS } from './model';

const MODELS = ['plain', 'balanced', 'tree', 'bigLeaves'] as const;

/** How far the bins lie from the diagonal, with each counted by its rows. */
const gapOf = (bins: readonly Bin[]): number =>
  ml.sum(bins.map((bin) => Math.abs(bin.damaged - bin.said * bin.count))) /
  ml.sum(ml.pluck(bins, 'count'));

/** The share of damaged aircraft in the bins from this place up. */
function shareFrom(bins: readonly Bin[], lowest: number): number {
  const high = bins.filter(({ place }) => place >= lowest);
  return ml.sum(ml.pluck(high, 'damaged')) / ml.sum(ml.pluck(high, 'count'));
}

export const bins = defineLongPart({
  data: ['strikes'],
  settings: SETTINGS,
  view: {
    model: choice('Model', 'plain', { plain: 'Plain', balanced: 'Balanced', tree: 'Deep tree' }),
    bin: slider('Bin', 15, { min: 5, max: 95, step: 10, unit: '%' }),
  },
  taskName: 'folds',
  tasks({ data: { strikes }, settings: { seed } }) {
    const parts = partsOf(strikes, seed);
    return FOLDS.split(parts.yTrain).map((split) => ({ ...parts, ...split }));
  },
  runTask({ XTrain, yTrain, train, test }) {
    const said = MODELS.map((name) => {
      const model = pipelineFor(name).fit(ml.takeRows(XTrain, train), ml.take(yTrain, train));
      return ml.pluck(model.predictProba(ml.takeRows(XTrain, test)), 1);
    });
    return test.map((row, i) => ({ row, truth: yTrain[row], said: said.map((own) => own[i]) }));
  },
  combine(folds) {
    const rows = folds.flat().sort((a, b) => a.row - b.row);
    const yTrain = ml.pluck(rows, 'truth');
    const [plain, balanced, tree, bigLeaves] = MODELS.map((_, model) => {
      const probabilities = rows.map(({ said }) => said[model]);
      return {
        bins: binsOf(yTrain, probabilities),
        sample: sampleOf(yTrain, probabilities),
        mean: ml.mean(probabilities),
        brier: ml.brierScoreLoss(yTrain, probabilities),
      };
    });
    // The control for the tree's false certainty: the same tree, but with no small leaves.
    const control = { brier: bigLeaves.brier, gap: gapOf(bigLeaves.bins) };
    return { rowCount: yTrain.length, share: ml.mean(yTrain), plain, balanced, tree, control };
  },
  figures({ rowCount, share, plain, balanced, tree, control }) {
    const shared = { protocol: IN_FOLDS, rowCount };
    const [weighted, deep] = [{ model: 'balanced' }, { model: 'tree' }];
    return {
      strikes: { value: rowCount, format: ',d', how: 'The strikes in the training part.' },
      ...alike('.0%', shared, {
        share: [share, 'The share of these strikes that did damage.'],
        plainMean: [plain.mean, 'The mean probability of damage.', { model: 'plain' }],
        balancedMean: [balanced.mean, 'The mean probability of damage.', weighted],
        balancedSure: [
          shareFrom(balanced.bins, 8),
          'Of the strikes that were given over 80%, the share that did damage.',
          weighted,
        ],
        treeSure: [
          shareFrom(tree.bins, 9),
          'Of the strikes that were given over 90%, the share that did damage.',
          deep,
        ],
      }),
      ...alike('.3f', shared, {
        treeBrier: [tree.brier, 'The Brier score of a tree with no limit on its growth.', deep],
        bigLeavesBrier: [control.brier, 'The Brier score of a tree with 50 rows or more a leaf.'],
      }),
    };
  },
  claims: ({ plain, balanced, tree, control }) => ({
    plainIsClose: {
      statement:
        'For the average strike, the plain model’s bin is within 3 points of the diagonal.',
      holds: gapOf(plain.bins) < 0.03,
    },
    balancedIsHigh: {
      statement: 'In every bin of 20 rows or more, the balanced model says more than happens.',
      holds: balanced.bins.every((bin) => bin.count < FEW || bin.said > shareDamaged(bin)),
    },
    fourInTen: {
      statement: 'Of the strikes that the balanced model gives over 80%, 30% to 55% did damage.',
      holds: shareFrom(balanced.bins, 8) > 0.3 && shareFrom(balanced.bins, 8) < 0.55,
    },
    treeIsTooSure: {
      statement: 'Of the strikes that the deep tree gives over 90%, under half did damage.',
      holds: shareFrom(tree.bins, 9) < 0.5,
    },
    bigLeavesHelp: {
      statement:
        'With 50 rows or more in each leaf, the tree’s bins lie under half as far from the diagonal.',
      holds: control.gap < gapOf(tree.bins) / 2 && control.brier < tree.brier,
    },
  }),
});
