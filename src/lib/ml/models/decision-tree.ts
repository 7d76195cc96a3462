import { argmax, type Label } from '../arrays';
import { frozen, type FittedClassifier, type FittedModel, type Model } from '../estimator';
import type { Features } from '../frame';
import { importancesOf, leafOf, nextNode, nodesOf, type TreeNode } from './trees/node';
import { treeSettings, type TreeOptions } from './trees/options';
import { classTraining, numberTraining, type Reader } from './trees/training';

export interface FittedTree<Y extends Label> extends FittedModel<Y> {
  readonly root: TreeNode;
  /** All the nodes, each before its children, and left before right. */
  readonly nodes: readonly TreeNode[];
  /** The names of the columns that a split's `feature` counts. */
  readonly columns: readonly string[];
  readonly depth: number;
  readonly leafCount: number;
  /** Each column's share of the impurity that the splits remove, on the training rows. */
  readonly featureImportances: readonly number[];
  /** For each row, the nodes that it passes, from the root to its leaf. */
  decisionPath(X: Features): TreeNode[][];
}

export interface FittedTreeClassifier<Y extends Label> extends FittedTree<Y>, FittedClassifier<Y> {}

/**
 * A decision tree asks a row one question after another, until it reaches a leaf. The row gets the commonest
 * class of the training rows there. A tie goes to the class that sorts first.
 */
export function decisionTreeClassifier<Y extends Label = Label>(
  options: TreeOptions = {},
): Model<Y, FittedTreeClassifier<Y>> {
  const settings = treeSettings(options);
  return {
    fit(X, y) {
      const { grow, reader, classes } = classTraining('decisionTreeClassifier', X, y);
      return classifierFrom(grow(settings), reader, classes);
    },
  };
}

/** The same for numbers: a row gets the mean target of the training rows in its leaf. */
export function decisionTreeRegressor(
  options: TreeOptions = {},
): Model<number, FittedTree<number>> {
  const settings = treeSettings(options);
  return {
    fit(X, y) {
      const { grow, reader } = numberTraining('decisionTreeRegressor', X, y);
      return regressorFrom(grow(settings), reader);
    },
  };
}

export function classifierFrom<Y extends Label>(
  root: TreeNode,
  reader: Reader,
  classes: readonly Y[],
): FittedTreeClassifier<Y> {
  const predictProba = (X: Features): number[][] =>
    reader.rowsOf(X).map((row) => [...leafOf(root, row).value]);
  return frozen<FittedTreeClassifier<Y>>({
    ...factsOf(root, reader),
    classes,
    predictProba,
    predict: (X) => predictProba(X).map((shares) => classes[argmax(shares)]),
  });
}

export function regressorFrom(root: TreeNode, reader: Reader): FittedTree<number> {
  return frozen<FittedTree<number>>({
    ...factsOf(root, reader),
    predict: (X) => reader.rowsOf(X).map((row) => leafOf(root, row).value[0]),
  });
}

function factsOf(root: TreeNode, { columns, rowsOf }: Reader): Omit<FittedTree<Label>, 'predict'> {
  const nodes = nodesOf(root);
  return {
    root,
    nodes,
    columns,
    depth: nodes.reduce((deepest, { depth }) => Math.max(deepest, depth), 0),
    leafCount: (nodes.length + 1) / 2,
    featureImportances: importancesOf(nodes, columns.length),
    decisionPath: (X) =>
      rowsOf(X).map((row) => {
        const path = [root];
        for (let node = root; node.split; path.push(node)) node = nextNode(node.split, row);
        return path;
      }),
  };
}
