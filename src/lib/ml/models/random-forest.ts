import { argmax, range, type Label } from '../arrays';
import { asOptions, checkWholeNumber } from '../checks';
import { frozen, type FittedClassifier, type FittedModel, type Model } from '../estimator';
import type { Features, Rows } from '../frame';
import { RandomState } from '../random';
import {
  classifierFrom,
  regressorFrom,
  type FittedTree,
  type FittedTreeClassifier,
} from './decision-tree';
import { asShares, leafOf, type TreeNode } from './trees/node';
import { treeSettings, type TreeOptions } from './trees/options';
import { classTraining, numberTraining, type Training } from './trees/training';

export interface ForestOptions extends TreeOptions {
  /** How many trees to grow. Default 100. */
  readonly nEstimators?: number;
  /** Whether each tree gets its own draw of the rows. Default true. */
  readonly bootstrap?: boolean;
}

export interface FittedForest<
  Y extends Label,
  Tree extends FittedTree<Y> = FittedTree<Y>,
> extends FittedModel<Y> {
  readonly estimators: readonly Tree[];
  /** The mean of the trees' own. */
  readonly featureImportances: readonly number[];
}

export interface FittedForestClassifier<Y extends Label>
  extends FittedForest<Y, FittedTreeClassifier<Y>>, FittedClassifier<Y> {}

/**
 * A random forest (Breiman, 2001) averages the probabilities of many trees. Each learns from its own random
 * draw of the rows, and tries only some of the columns at each node, by default the square root of their number.
 * So the trees make different mistakes, and those partly cancel.
 */
export function randomForestClassifier<Y extends Label = Label>(
  given: ForestOptions = {},
): Model<Y, FittedForestClassifier<Y>> {
  const { maxFeatures = 'sqrt', ...options } = asOptions(given);
  const growAll = forestGrower({ maxFeatures, ...options });
  return {
    fit(X, y) {
      const { grow, reader, classes } = classTraining('randomForestClassifier', X, y);
      const estimators = growAll(grow, y.length).map((root) =>
        classifierFrom(root, reader, classes),
      );
      const predictProba = (later: Features): number[][] =>
        meanOfLeaves(estimators, reader.rowsOf(later));
      return frozen<FittedForestClassifier<Y>>({
        classes,
        estimators,
        featureImportances: importancesOf(estimators),
        predictProba,
        predict: (later) => predictProba(later).map((shares) => classes[argmax(shares)]),
      });
    },
  };
}

/** The same for numbers: the mean of the trees' answers. By default each node tries all the columns. */
export function randomForestRegressor(
  options: ForestOptions = {},
): Model<number, FittedForest<number>> {
  const growAll = forestGrower(options);
  return {
    fit(X, y) {
      const { grow, reader } = numberTraining('randomForestRegressor', X, y);
      const estimators = growAll(grow, y.length).map((root) => regressorFrom(root, reader));
      return frozen<FittedForest<number>>({
        estimators,
        featureImportances: importancesOf(estimators),
        predict: (later) =>
          meanOfLeaves(estimators, reader.rowsOf(later)).map(([answer]) => answer),
      });
    },
  };
}

function forestGrower(
  given: ForestOptions,
): (grow: Training['grow'], rowCount: number) => TreeNode[] {
  const { nEstimators = 100, bootstrap = true, ...options } = asOptions(given);
  checkWholeNumber('nEstimators', nEstimators, 1);
  const settings = treeSettings(options);
  return (grow, rowCount) => {
    const seeds = new RandomState(settings.randomState);
    return range(nEstimators).map(() => {
      const randomState = seeds.randint(2 ** 31 - 1);
      return grow(
        { ...settings, randomState },
        bootstrap ? timesDrawn(rowCount, randomState) : undefined,
      );
    });
  };
}

/** Draws as many rows as there are, putting each back. About a third are never drawn. */
function timesDrawn(rowCount: number, seed: number): number[] {
  const random = new RandomState(seed);
  const times = new Array<number>(rowCount).fill(0);
  for (let i = 0; i < rowCount; i++) times[random.randint(rowCount)]++;
  return times;
}

function meanOfLeaves(trees: readonly FittedTree<Label>[], rows: Rows): number[][] {
  return rows.map((row) => {
    const totals = trees[0].root.value.map(() => 0);
    for (const { root } of trees) {
      const { value } = leafOf(root, row);
      for (let i = 0; i < totals.length; i++) totals[i] += value[i];
    }
    return totals.map((total) => total / trees.length);
  });
}

function importancesOf(trees: readonly FittedTree<Label>[]): number[] {
  return asShares(
    trees[0].columns.map((_, j) =>
      trees.reduce((total, tree) => total + tree.featureImportances[j], 0),
    ),
  );
}
