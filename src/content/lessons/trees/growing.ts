import { alike, choice, definePart, slider, stops } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { CLASSES, leavesOf, type Leaf } from './leaves';
import { firstHalf, halvings, lumpsOf, type Lumps } from './lumps';

/** The last is deep enough for every leaf to hold one class. */
const DEPTHS = [1, 2, 3, 4, 6, 8, 20];
const [SHALLOW, FULL] = [2, 20];

interface Grown {
  readonly depth: number;
  /** Those of the tree in the picture. The scores cover all ten halvings. */
  readonly leaves: Leaf[];
  readonly train: ml.CrossValidation;
  readonly test: ml.CrossValidation;
}

/** A tree of each depth. */
function grow(lumps: Lumps, seed: number, toArea: (value: number) => number): Grown[] {
  const shown = firstHalf(lumps, seed);
  const treeOf = (maxDepth: number): ReturnType<typeof ml.decisionTreeClassifier<number>> =>
    ml.decisionTreeClassifier<number>({ maxDepth });
  const options = { cv: halvings(seed), scoring: 'accuracy' } as const;
  return ml
    .validationCurve(treeOf, DEPTHS, lumps.X, lumps.y, options)
    .map(({ value: depth, train, test }) => {
      const leaves = leavesOf(treeOf(depth).fit(shown.X, shown.y).root, toArea);
      return { depth, leaves, train, test };
    });
}

/** A full tree's answers for the test rows of every halving. */
function answers(lumps: Lumps, seed: number): number[] {
  return halvings(seed)
    .split(lumps.y)
    .flatMap(({ train, test }) => {
      const { X, y } = ml.takeExamples(lumps, train);
      return ml.decisionTreeClassifier<number>().fit(X, y).predict(ml.take(lumps.X, test));
    });
}

/** The small tree of the picture, written out. */
function questionsOf({ X, y }: Lumps): string {
  const table = { columns: ['area', 'concavity'], rows: X };
  const tree = ml.decisionTreeClassifier<string>({ maxDepth: SHALLOW });
  return ml.treeText(tree.fit(table, ml.take(CLASSES, y)));
}

function at(trees: readonly Grown[], depth: number): Grown {
  return trees[DEPTHS.indexOf(depth)];
}

export const growing = definePart({
  data: ['cancer'],
  settings: { seed: { type: 'seed', label: 'Deal another half', default: 0 } },
  view: {
    cuts: choice('Cuts', 'two', { one: 'Your one', two: 'Your two', grown: 'Computer' }),
    area: slider('Area', 1200, { min: 200, max: 2400, step: 20 }),
    concavity: slider('Concavity', 0.3, { min: 0, max: 0.4, step: 0.005 }),
    depth: stops('Computer’s depth', SHALLOW, DEPTHS),
    units: choice('Area', 'raw', { raw: 'As recorded', log: 'Logarithm' }),
  },
  run({ data: { cancer }, settings: { seed } }) {
    const raw = lumpsOf(cancer);
    const logged = { ...raw, X: raw.X.map(([area, concavity]) => [Math.log(area), concavity]) };
    const [before, after] = [answers(raw, seed), answers(logged, seed)];
    const options = { cv: halvings(seed), scoring: 'accuracy' } as const;
    const [tree, knn] = [ml.decisionTreeClassifier<number>(), ml.kNeighborsClassifier<number>()];
    const scaler = ml.standardScaler();
    return {
      shown: firstHalf(raw, seed),
      questions: questionsOf(firstHalf(raw, seed)),
      trees: { raw: grow(raw, seed, (area) => area), log: grow(logged, seed, Math.exp) },
      answerCount: before.length,
      changed: before.filter((answer, i) => answer !== after[i]).length,
      scaledTree: ml.crossValScore(ml.makePipeline(scaler, tree), raw.X, raw.y, options),
      rawKnn: ml.crossValScore(knn, raw.X, raw.y, options),
      scaledKnn: ml.crossValScore(ml.makePipeline(scaler, knn), raw.X, raw.y, options),
    };
  },
  figures: ({ trees: { raw, log }, answerCount, changed, scaledTree, rawKnn, scaledKnn }) => ({
    ...alike(',d', {
      lumps: [scaledTree.rowCount, 'The number of lumps in the file.', null],
      answerCount: [answerCount, 'The test rows of all ten halvings.', null],
      changed: [changed, 'The test answers of a full tree that the logarithm of area changes.'],
    }),
    ...alike('.1%', {
      shallow: [at(raw, SHALLOW).test, 'Mean accuracy of a tree of depth 2.'],
      full: [at(raw, FULL).test, 'Mean accuracy of a full tree.'],
      fullOnTraining: [at(raw, FULL).train, 'Mean accuracy of a full tree on its training rows.'],
      logTree: [at(log, FULL).test, 'Mean accuracy of a full tree, on the logarithm of area.'],
      scaledTree: [scaledTree, 'Mean accuracy of a full tree, on standardised features.'],
      rawKnn: [rawKnn, 'Mean accuracy of kNN with k = 5, on the features as recorded.'],
      scaledKnn: [scaledKnn, 'Mean accuracy of kNN with k = 5, on standardised features.'],
    }),
  }),
  claims({ trees: { raw }, answerCount, changed, scaledTree, rawKnn, scaledKnn }) {
    const full = at(raw, FULL);
    return {
      memorises: {
        statement: 'A full tree gets every training row right, but under 92% of the test rows.',
        holds: full.train.mean === 1 && full.test.mean < 0.92,
      },
      smallKeepsUp: {
        statement: 'On test rows, the full tree gains under 1 point on a tree of depth 3.',
        holds: full.test.mean - at(raw, 3).test.mean < 0.01,
      },
      logChangesLittle: {
        statement: 'The logarithm of area changes under 1% of a full tree’s test answers.',
        holds: changed < 0.01 * answerCount,
      },
      onlyKnnCares: {
        statement: 'Standardising gains kNN over 2 points, and moves a tree by under 0.2.',
        holds:
          scaledKnn.mean - rawKnn.mean > 0.02 && Math.abs(scaledTree.mean - full.test.mean) < 0.002,
      },
    };
  },
});
