import { alike, defineLongPart, stops, type Table } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { AREA, CONCAVITY } from './leaves';
import { firstHalf, halvings, lumpsOf } from './lumps';

const SIZES = [1, 3, 9, 49];
const MOST = 49;
const LUMPS_CHANGED = 'The share of lumps for which a new half changes';
/** Turns off both kinds of randomness: each tree sees all the rows and all the features. */
const ORDINARY = { bootstrap: false, maxFeatures: null } as const;

/** A grid over the picture, on which to compare two models. */
const SPOTS = ml
  .range(20)
  .flatMap((across) => ml.range(20).map((up) => [150 + 125 * across, 0.0225 * up]));

/** The mean share of answers that differ between one list and the next. */
function changeIn(answers: readonly number[][]): number {
  return ml.mean(answers.slice(1).map((next, i) => 1 - ml.accuracyScore(answers[i], next)));
}

type Input = { data: { cancer: Table }; settings: { seed: number } };
type Run = { score: number; answers: number[]; map: number[] };
type Summary = { score: ml.CrossValidation; change: number; lumpChange: number };

/** What both parts share: each task is one halving. */
const HALVINGS = {
  data: ['cancer'],
  settings: { seed: { type: 'seed', label: 'Deal another half', default: 0 } },
  taskName: 'splits',
  fewestTasks: 2,
  tasks: ({ data, settings }: Input) => halvings(settings.seed).split(lumpsOf(data.cancer).y),
} as const;

function tryEach(models: ml.ForestOptions[], split: ml.Split, { data }: Input): Run[] {
  const lumps = lumpsOf(data.cancer);
  const train = ml.takeExamples(lumps, split.train);
  return models.map((options) => {
    const model = ml.randomForestClassifier<number>(options).fit(train.X, train.y);
    const answers = model.predict(lumps.X);
    const score = ml.accuracyScore(ml.take(lumps.y, split.test), ml.take(answers, split.test));
    return { score, answers, map: model.predict(SPOTS) };
  });
}

function summaries(splits: readonly Run[][], { data, settings }: Input): Summary[] {
  return splits[0].map((_, model) => {
    const runs = splits.map((own) => own[model]);
    const scores = ml.pluck(runs, 'score');
    return {
      score: ml.scoreFrom(scores, data.cancer.rowCount, halvings(settings.seed).description),
      change: changeIn(ml.pluck(runs, 'map')),
      // Much of the picture is empty, so the lumps themselves are compared too.
      lumpChange: changeIn(ml.pluck(runs, 'answers')),
    };
  });
}

const FORESTS = SIZES.map((nEstimators) => ({ nEstimators }));

export const forest = defineLongPart({
  ...HALVINGS,
  view: { size: stops('Trees', MOST, SIZES) },
  runTask: (split, input) => tryEach(FORESTS, split, input),
  combine: (splits, input) => ({
    shown: firstHalf(lumpsOf(input.data.cancer), input.settings.seed),
    forests: summaries(splits, input).map((summary, i) => ({ ...summary, size: SIZES[i] })),
  }),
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
  figures: ({ forests: [one, , , many] }) => {
    const changed = 'The share of the picture that a new half changes.';
    return alike(
      '.1%',
      { settings: { size: MOST } },
      {
        oneTree: [one.score, 'Mean accuracy of a forest of one tree.', { size: 1 }],
        manyTrees: [many.score, 'Mean accuracy of a forest of 49 trees.'],
        manyLumpChange: [many.lumpChange, `${LUMPS_CHANGED} the answer of 49 trees.`],
        oneChange: [one.change, changed, { size: 1 }],
        manyChange: [many.change, changed],
      },
    );
  },
  claims: ({ forests: [one, , , many] }) => ({
    forestWins: {
      statement: 'A forest of 49 trees beats one of its trees by over 1 point.',
      holds: many.score.mean - one.score.mean > 0.01,
    },
    steadier: {
      statement: 'A new half changes less of the picture for 49 trees than for one.',
      holds: many.change < one.change,
    },
  }),
});

const RIVALS = [
  { nEstimators: MOST },
  // The control: as many trees, but nearly all alike.
  { ...ORDINARY, nEstimators: MOST },
  // A forest's own tree is a weak rival, because it is made noisy on purpose.
  { ...ORDINARY, nEstimators: 1 },
  { ...ORDINARY, nEstimators: 1, minSamplesLeaf: 10 },
];

/** The lab draws none of these, so they have a part of their own, and it need not wait for them. */
export const rivals = defineLongPart({
  ...HALVINGS,
  runTask: (split, input) => tryEach(RIVALS, split, input),
  combine: summaries,
  figures: ([, clones, ordinary, bigLeaves]) =>
    alike('.1%', {
      clones: [clones.score, 'Mean accuracy of 49 trees that all see every row and feature.'],
      bigLeaves: [bigLeaves.score, 'Mean accuracy of one tree with at least ten rows in a leaf.'],
      ordinaryLumpChange: [ordinary.lumpChange, `${LUMPS_CHANGED} an ordinary full tree’s answer.`],
    }),
  claims: ([many, clones, ordinary, bigLeaves]) => ({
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
