import { alike, defineLongPart } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { AREA, CONCAVITY } from './leaves';
import { firstHalf, halvings, lumpsOf, rowsOf } from './lumps';

const SIZES = [1, 3, 9, 49];
const MOST = 49;
/** Turns off both kinds of randomness: each tree sees all the rows and all the features. */
const ORDINARY = { bootstrap: false, maxFeatures: null } as const;

/** A grid over the picture, on which to compare two models. */
const SPOTS = ml
  .range(20)
  .flatMap((across) => ml.range(20).map((up) => [150 + 125 * across, 0.0225 * up]));

const MODELS = [
  // The control: as many trees, but nearly all alike.
  { ...ORDINARY, nEstimators: MOST },
  // A forest's own tree is a weak rival, because it is made noisy on purpose.
  { ...ORDINARY, nEstimators: 1 },
  { ...ORDINARY, nEstimators: 1, minSamplesLeaf: 10 },
  ...SIZES.map((nEstimators) => ({ nEstimators })),
];

/** The mean share of answers that differ between one list and the next. */
function changeIn(answers: readonly number[][]): number {
  return ml.mean(answers.slice(1).map((next, i) => 1 - ml.accuracyScore(answers[i], next)));
}

export const forest = defineLongPart({
  data: ['cancer'],
  settings: { seed: { type: 'seed', label: 'Deal another half', default: 0 } },
  view: { size: { type: 'stops', label: 'Trees', stops: SIZES, default: MOST } },
  taskName: 'splits',
  fewestTasks: 2,
  tasks: ({ data: { cancer }, settings: { seed } }) => halvings(seed).split(lumpsOf(cancer).y),
  runTask(split, { data: { cancer } }) {
    const lumps = lumpsOf(cancer);
    const train = rowsOf(lumps, split.train);
    return MODELS.map((options) => {
      const model = ml.randomForestClassifier<number>(options).fit(train.X, train.y);
      const answers = model.predict(lumps.X);
      const score = ml.accuracyScore(ml.take(lumps.y, split.test), ml.take(answers, split.test));
      return { score, answers, map: model.predict(SPOTS) };
    });
  },
  combine(splits, { data: { cancer }, settings: { seed } }) {
    const lumps = lumpsOf(cancer);
    const [clones, ordinary, bigLeaves, ...forests] = MODELS.map(({ nEstimators }, model) => {
      const runs = splits.map((own) => own[model]);
      const scores = runs.map(({ score }) => score);
      return {
        size: nEstimators,
        score: ml.scoreFrom(scores, lumps.y.length, halvings(seed).description),
        change: changeIn(runs.map(({ map }) => map)),
        // Much of the picture is empty, so the lumps themselves are compared too.
        lumpChange: changeIn(runs.map(({ answers }) => answers)),
      };
    });
    return { shown: firstHalf(lumps, seed), forests, clones, ordinary, bigLeaves };
  },
  regions: {
    x: AREA,
    y: CONCAVITY,
    uses: ['size', 'seed'],
    classifier({ data: { cancer }, settings: { size, seed } }) {
      const { X, y } = firstHalf(lumpsOf(cancer), seed);
      const model = ml.randomForestClassifier<number>({ nEstimators: size }).fit(X, y);
      return (spots) => model.predict(spots);
    },
  },
  figures: ({ forests: [one, , , many], clones, ordinary, bigLeaves }) =>
    alike(
      { format: '.1%' },
      {
        oneTree: [one.score, 'Mean accuracy of a forest of one tree.', { size: 1 }],
        manyTrees: [many.score, 'Mean accuracy of a forest of 49 trees.', { size: MOST }],
        clones: [clones.score, 'Mean accuracy of 49 trees that all see every row and feature.'],
        bigLeaves: [bigLeaves.score, 'Mean accuracy of one tree with at least ten rows in a leaf.'],
        ordinaryLumpChange: [
          ordinary.lumpChange,
          'The share of lumps for which a new half changes an ordinary full tree’s answer.',
        ],
        manyLumpChange: [
          many.lumpChange,
          'The share of lumps for which a new half changes the answer of 49 trees.',
          { size: MOST },
        ],
        oneChange: [one.change, 'The share of the picture that a new half changes.', { size: 1 }],
        manyChange: [
          many.change,
          'The share of the picture that a new half changes.',
          { size: MOST },
        ],
      },
    ),
  claims: ({ forests: [one, , , many], clones, ordinary, bigLeaves }) => ({
    forestWins: {
      statement: 'A forest of 49 trees beats one of its trees by over 1 point.',
      holds: many.score.mean - one.score.mean > 0.01,
    },
    steadier: {
      statement: 'A new half changes less of the picture for 49 trees than for one.',
      holds: many.change < one.change,
    },
    steadierOnLumps: {
      statement:
        'A new half changes fewer lumps’ answers for 49 trees than for an ordinary full tree.',
      holds: many.lumpChange < ordinary.lumpChange,
    },
    bigLeavesKeepUp: {
      statement: 'The forest gains under 1 point on one tree with at least ten rows in a leaf.',
      holds: many.score.mean - bigLeaves.score.mean < 0.01,
      thisShuffleOnly: true,
    },
    mustDiffer: {
      statement: 'The forest beats 49 trees that all see every row and feature by over 1 point.',
      holds: many.score.mean - clones.score.mean > 0.01,
    },
  }),
});
