import type { Expression, Node as ScriptNode } from 'estree';
import type { Nodes } from 'mdast';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx';
import { toString } from 'mdast-util-to-string';

export type Element = MdxJsxFlowElement | MdxJsxTextElement;

/** Stands for a prop whose value is only known when the page runs. */
export const COMPUTED = Symbol('computed');

/** The questions that have options. */
export const CHOICE_NAMES = ['TrueFalse', 'MultipleChoice', 'Guess'];
export const QUESTION_NAMES = [...CHOICE_NAMES, 'NumberQuestion'];
/** Those that have a mark. */
export const MARKED_NAMES = QUESTION_NAMES.filter((name) => name !== 'Guess');
export const EXERCISE_NAMES = ['CompleteProgram', 'WriteFunction'];

export function isElement(node: Nodes): node is Element {
  return node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';
}

export function isNamed({ name, data }: Element, ...names: string[]): boolean {
  return names.includes(name ?? '') && !(data && 'isOwn' in data);
}

/** The components at or below a node, in reading order; all of them unless `names` are given. */
export function elementsIn(tree: Nodes, ...names: string[]): Element[] {
  const found: Element[] = [];
  // Every check calls this, and unist's `visit` is slow enough to show in a build's time.
  const search = (node: Nodes): void => {
    if (isElement(node) && (names.length === 0 || isNamed(node, ...names))) found.push(node);
    if ('children' in node) for (const child of node.children) search(child);
  };
  search(tree);
  return found;
}

export function isEmpty({ children }: Element): boolean {
  return children.every((child) => child.type === 'text' && child.value.trim() === '');
}

export function lineOf(node: Nodes): number {
  return node.position?.start.line ?? 1;
}

/** A prop's value, if it is written out in full: text, a number, or lists and objects of those. */
export function propOf(element: Element, name: string): unknown {
  const attribute = element.attributes.find(
    (candidate) => 'name' in candidate && candidate.name === name,
  );
  if (!attribute) return undefined;
  const { value } = attribute;
  if (value === null || value === undefined) return true;
  if (typeof value === 'string') return value;
  const [statement] = value.data?.estree?.body ?? [];
  return statement?.type === 'ExpressionStatement' ? literalValue(statement.expression) : COMPUTED;
}

export function textProp(element: Element, name: string): string | undefined {
  const value = propOf(element, name);
  return typeof value === 'string' ? value : undefined;
}

/** All of its props that are text. */
export function propsOf(element: Element): Record<string, string | undefined> {
  const names = element.attributes.flatMap((attribute) =>
    'name' in attribute ? attribute.name : [],
  );
  return Object.fromEntries(names.map((name) => [name, textProp(element, name)]));
}

/** The words by which a `<Term>` names its entry. */
export function termOf(element: Element): string {
  return textProp(element, 'of') ?? toString(element);
}

/** The entries of a prop that is an object. */
export function entriesProp(element: Element, name: string): [string, unknown][] {
  const value = propOf(element, name);
  return typeof value === 'object' && value !== null ? Object.entries(value) : [];
}

function literalValue(node: Expression | ScriptNode | null): unknown {
  if (node?.type === 'Literal') return node.value;
  if (
    node?.type === 'UnaryExpression' &&
    node.operator === '-' &&
    node.argument.type === 'Literal'
  ) {
    return -Number(node.argument.value);
  }
  if (node?.type === 'ArrayExpression') {
    const items = node.elements.map(literalValue);
    return items.includes(COMPUTED) ? COMPUTED : items;
  }
  if (node?.type !== 'ObjectExpression') return COMPUTED;
  const entries = node.properties.map((property) =>
    property.type === 'Property' && !property.computed
      ? [
          property.key.type === 'Identifier' ? property.key.name : literalValue(property.key),
          literalValue(property.value),
        ]
      : [COMPUTED],
  );
  return entries.flat().includes(COMPUTED) ? COMPUTED : Object.fromEntries(entries);
}
