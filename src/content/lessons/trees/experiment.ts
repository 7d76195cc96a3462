import { alike, choice, defineExperiment, definePart, slider, stops } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { checks } from './checks';
import { AREA, CONCAVITY, leavesOf, nodesOf } from './leaves';
import { halve } from './lumps';
import { practice } from './practice';

export const growing = definePart({
  data: ['cancer'],
  settings: {
    cuts: choice('Cuts', 'two', { one: 'One', two: 'Two', grown: 'Tree', forest: 'Forest' }),
    // The last is deep enough for every leaf to hold one class.
    depth: stops('Depth', 2, [1, 2, 3, 4, 6, 8, 20]),
    units: choice('Area', 'raw', { raw: 'As recorded', log: 'Logarithm' }),
    size: stops('Trees', 49, [1, 3, 9, 49]),
    seed: { type: 'seed', label: 'Deal another half', default: 0 },
  },
  view: {
    area: slider('Area', 1200, { min: 200, max: 2400, step: 20 }),
    concavity: slider('Concavity', 0.3, { min: 0, max: 0.4, step: 0.005 }),
  },
  run({ data: { cancer }, settings: { cuts, depth, units, size, seed } }) {
    const { X, y, cv, shown } = halve(cancer, seed, units);
    const tree = ml.decisionTreeClassifier<number>({ maxDepth: depth });
    const model =
      cuts === 'forest' ? ml.randomForestClassifier<number>({ nEstimators: size }) : tree;
    const [{ train, test }] = ml.validationCurve((own) => own, [model], X, y, {
      cv,
      scoring: 'accuracy',
    });
    const leaves = leavesOf(tree.fit(shown.X, shown.y).root, units === 'log' ? Math.exp : Number);
    const nodes = nodesOf(ml.decisionTreeClassifier({ maxDepth: 2 }).fit(shown.X, shown.y).root);
    return { shown: halve(cancer, seed).shown, leaves, train, test, nodes };
  },
  regions: {
    x: AREA,
    y: CONCAVITY,
    uses: ['cuts', 'size', 'seed'],
    classifier({ data: { cancer }, settings: { cuts, size, seed } }) {
      if (cuts !== 'forest') return (spots) => spots.map(() => -1);
      const { X, y } = halve(cancer, seed).shown;
      return ml.randomForestClassifier<number>({ nEstimators: size }).fit(X, y).predict;
    },
  },
  figures: ({ test }) =>
    alike('.1%', {
      shallow: [test, 'Mean accuracy of a tree of depth 2.', { cuts: 'grown', size: null }],
    }),
});

export default defineExperiment({ growing, checks, practice });
