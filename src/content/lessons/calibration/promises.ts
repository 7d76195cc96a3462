import * as kit from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { FOLDS, partsOf, pipelineFor, SETTINGS } from './model';

const FITTED = ['plain', 'balanced', 'tree', 'bigLeaves'] as const;
const SHOWN = { plain: 'Plain', balanced: 'Balanced', mended: 'Mended', tree: 'Tree' };

/** The rows in one tenth of the range: their mean probability, and the share that did damage. */
type Bin = { said: number; share: number; count: number };
/** `gap` is how far the average row's bin lies from the diagonal. */
type Forecast = { bins: Bin[]; gap: number; mean: number; damaged: number[]; undamaged: number[] };

function forecastOf(truth: number[], risks: number[]): Forecast {
  const { probPred, probTrue, counts } = ml.calibrationCurve(truth, risks, { nBins: 10 });
  const bins = counts.map((count, i) => ({ said: probPred[i], share: probTrue[i], count }));
  const gaps = bins.map(({ said, share, count }) => count * Math.abs(said - share));
  // One row in ten is drawn, so that a drag stays quick.
  const [undamaged, damaged] = [0, 1].map((label) =>
    risks.filter((_, row) => truth[row] === label).filter((_, place) => place % 10 === 0),
  );
  return { bins, gap: ml.sum(gaps) / truth.length, mean: ml.mean(risks), damaged, undamaged };
}

/** Of the strikes that were given more than this, the share that did damage. */
function shareOver({ bins }: Forecast, lowest: number): number {
  const high = bins.filter(({ said }) => said > lowest);
  return ml.sum(high.map(({ share, count }) => share * count)) / ml.sum(ml.pluck(high, 'count'));
}

export const promises = kit.defineLongPart({
  data: ['strikes'],
  settings: SETTINGS,
  view: {
    model: kit.choice('Model', 'plain', SHOWN),
    bin: kit.slider('Bin', 15, { min: 5, max: 95, step: 10, unit: '%' }),
  },
  taskName: 'folds',
  tasks({ data: { strikes }, settings: { seed } }) {
    const parts = partsOf(strikes, seed);
    return FOLDS.split(parts.yTrain).map((split) => ({ ...parts, ...split }));
  },
  runTask({ XTrain, yTrain, train, test }) {
    const said = FITTED.map((name) => {
      const model = pipelineFor(name).fit(ml.takeRows(XTrain, train), ml.take(yTrain, train));
      return ml.pluck(model.predictProba(ml.takeRows(XTrain, test)), 1);
    });
    return { truth: ml.take(yTrain, test), said };
  },
  combine(folds) {
    const truth = ml.pluck(folds, 'truth').flat();
    const share = ml.mean(truth);
    const risks = FITTED.map((_, model) => folds.flatMap(({ said }) => said[model]));
    // The control for the weights: it divides the odds by them, and fits nothing.
    const undone = risks[1].map((p) => (p * share) / (p * share + (1 - p) * (1 - share)));
    const [plain, balanced, tree, bigLeaves, mended] = [...risks, undone].map((own) =>
      forecastOf(truth, own),
    );
    return { rowCount: truth.length, share, plain, balanced, mended, tree, control: bigLeaves.gap };
  },
  figures({ rowCount, share, balanced, tree }) {
    const protocol = 'Five stratified folds of the training part, which has 3 rows in every 4';
    const shared = { protocol, rowCount, settings: { model: 'balanced' } };
    const sure = 'The share that did damage, of the strikes that were given over';
    return {
      strikes: { value: rowCount, format: ',d', how: 'The strikes in the training part.' },
      ...kit.alike('.0%', shared, {
        share: [share, 'The share of these strikes that did damage.', { model: null }],
        balancedMean: [balanced.mean, 'The mean probability of damage.'],
        balancedSure: [shareOver(balanced, 0.8), `${sure} 80%.`],
        treeSure: [shareOver(tree, 0.9), `${sure} 90%.`, { model: 'tree' }],
      }),
    };
  },
  claims: ({ plain, balanced, mended, tree, control }) => ({
    nearDiagonal: {
      statement: 'The average strike’s bin is within 3 points of the diagonal, plain or mended.',
      holds: Math.max(plain.gap, mended.gap) < 0.03,
    },
    balancedIsHigh: {
      statement: 'In every bin of 20 rows or more, the balanced model says more than happens.',
      holds: balanced.bins.every(({ count, said, share }) => count < 20 || said > share),
    },
    fourInTen: {
      statement: 'Of the strikes that the balanced model gives over 80%, 30% to 55% did damage.',
      holds: shareOver(balanced, 0.8) > 0.3 && shareOver(balanced, 0.8) < 0.55,
    },
    treeIsTooSure: {
      statement: 'Of the strikes that the deep tree gives over 90%, under half did damage.',
      holds: shareOver(tree, 0.9) < 0.5,
    },
    bigLeavesHelp: {
      statement: 'With leaves of 50 rows or more, the tree’s bins are half as far off, or less.',
      holds: control < tree.gap / 2,
    },
  }),
});
