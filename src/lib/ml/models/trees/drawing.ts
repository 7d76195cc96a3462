import { checkWholeNumber, refuseOthers } from '../../checks';
import { argmax, type Label } from '../../arrays';
import type { FittedTree } from '../decision-tree';
import type { TreeNode } from './node';

export interface DrawingOptions {
  /** Nodes this deep are shown as if they were leaves. Default: no limit. */
  readonly maxDepth?: number;
  /** The most significant digits of a mean. Default 4. A threshold keeps its seven, since rounding it would change the rule. */
  readonly digits?: number;
}

/** A node's place in a picture of its tree. */
export interface PlacedNode {
  readonly node: TreeNode;
  /** The leaves stand at 0, 1, 2 and so on, and a parent stands midway between its children. */
  readonly x: number;
  readonly depth: number;
  /** Its question, as in "mass ≤ 3700". For a leaf, its answer. */
  readonly label: string;
  readonly isLeaf: boolean;
  /** The root has neither of these. */
  readonly parent?: PlacedNode;
  /** The parent's answer that leads here. */
  readonly branch?: 'yes' | 'no';
}

type Tree = FittedTree<Label> & { readonly classes?: readonly Label[] };
type Placing = { -readonly [Key in keyof PlacedNode]: PlacedNode[Key] };

/** Places a fitted tree's nodes so that no branches cross, in the order of its `nodes`. */
export function treeLayout(
  tree: Tree,
  { maxDepth = Infinity, digits = 4, ...others }: DrawingOptions = {},
): PlacedNode[] {
  refuseOthers(others);
  checkWholeNumber('digits', digits, 1);
  if (maxDepth !== Infinity) checkWholeNumber('maxDepth', maxDepth, 0);
  if (!tree?.root)
    throw new TypeError(
      "This needs a fitted tree. That of a pipeline is its .model, and a forest's are its .estimators.",
    );
  const short = (value: number): number => Number(value.toPrecision(digits));

  const placed: Placing[] = [];
  const latestAt: Placing[] = [];
  let leaves = 0;
  for (const node of tree.nodes.filter(({ depth }) => depth <= maxDepth)) {
    const { depth, value } = node;
    const split = depth < maxDepth ? node.split : undefined;
    const parent = depth > 0 ? latestAt[depth - 1] : undefined;
    latestAt[depth] = {
      node,
      x: split ? 0 : leaves++,
      depth,
      label: split
        ? `${tree.columns[split.feature]} ≤ ${Number(split.threshold.toPrecision(7))}`
        : String(tree.classes?.[argmax(value)] ?? short(value[0])),
      isLeaf: !split,
      parent,
      branch: parent && (parent.node.split?.left === node ? 'yes' : 'no'),
    };
    placed.push(latestAt[depth]);
  }
  // Backwards, a node's children are placed before it is.
  for (const { parent, x } of [...placed].reverse()) if (parent) (parent as Placing).x += x / 2;
  return placed;
}

/** A fitted tree as indented lines of text. */
export function treeText(tree: Tree, options: DrawingOptions = {}): string {
  return treeLayout(tree, options)
    .map(({ node: { samples }, depth, label, isLeaf, branch }) => {
      const words = isLeaf
        ? `${label} (${samples} ${samples === 1 ? 'row' : 'rows'})`
        : `${label}?`;
      return `${'  '.repeat(depth)}${branch ? `${branch}: ` : ''}${words}`;
    })
    .join('\n');
}
