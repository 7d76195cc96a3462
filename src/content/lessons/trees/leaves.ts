import { mean, sum, type Examples, type TreeNode } from 'honest-score/ml';

export const AREA = [100, 2600] as const;
export const CONCAVITY = [-0.02, 0.45] as const;
export const CLASSES = ['Benign', 'Malignant'];

/** Left, bottom, right and top. */
type Box = readonly number[];
const WHOLE: Box = [AREA[0], CONCAVITY[0], AREA[1], CONCAVITY[1]];

/** `share` is that of its training rows that are malignant. */
type Leaf = Readonly<{ box: Box; size: number; share: number }>;

/** The two sides of a cut. Feature 0 is area, and 1 is concavity. */
function cut(box: Box, feature: number, threshold: number): Box[] {
  return [feature + 2, feature].map((moved) =>
    box.map((edge, i) => (i === moved ? threshold : edge)),
  );
}

/** The reader's tree: a cut on area, and perhaps a cut on concavity among the smaller lumps. */
export function leavesByHand({ X, y }: Examples<number>, area: number, concavity?: number): Leaf[] {
  const [small, large] = cut(WHOLE, 0, area);
  const boxes = concavity === undefined ? [small, large] : [...cut(small, 1, concavity), large];
  return boxes.map((box) => {
    const inside = y.filter((_, row) =>
      X[row].every((value, feature) => value > box[feature] && value <= box[feature + 2]),
    );
    return { box, size: inside.length, share: inside.length > 0 ? mean(inside) : 0 };
  });
}

/** A fitted tree's leaves. `toArea` turns its thresholds on the first feature back into areas. */
export function leavesOf(node: TreeNode, toArea: (value: number) => number, box = WHOLE): Leaf[] {
  if (!node.split) return [{ box, size: node.samples, share: node.value[1] }];
  const { feature, threshold, left, right } = node.split;
  const [low, high] = cut(box, feature, feature === 0 ? toArea(threshold) : threshold);
  return [...leavesOf(left, toArea, low), ...leavesOf(right, toArea, high)];
}

export const gini = (share: number): number => 2 * share * (1 - share);

/** A mean over the leaves, in which each counts by its number of rows. */
export function overLeaves(leaves: readonly Omit<Leaf, 'box'>[], measure = gini): number {
  const total = sum(leaves.map(({ size }) => size));
  return sum(leaves.map(({ size, share }) => size * measure(share))) / total;
}

type Node = Record<'x' | 'y' | 'from', number> & Record<'answer' | 'text', string>;

/** A tree laid out for drawing: each node, with the answer that leads to it from its parent. */
export function nodesOf({ split, value, depth }: TreeNode, x = 0, from = 0, answer = ''): Node[] {
  const place = { x, y: -depth, from, answer };
  if (!split) return [{ ...place, text: CLASSES[Number(value[1] > 0.5)] }];
  const text = `${['Area', 'Concavity'][split.feature]} over ${+split.threshold.toPrecision(3)}?`;
  const step = 0.5 / 2 ** depth;
  return [
    { ...place, text },
    ...nodesOf(split.left, x - step, x, 'no'),
    ...nodesOf(split.right, x + step, x, 'yes'),
  ];
}
