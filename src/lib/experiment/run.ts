import { Table, type Column } from '../table/table';
import type { Claim, Figure, Part, PartInput } from './define';
import { formatNumber, isFormat } from './format';
import type { Values } from './settings';

/** Data sets by name, in the plain form that a page carries. */
export type Tables = Readonly<Record<string, readonly Column[]>>;

export interface ComputedFigure extends Omit<Figure, 'value'> {
  readonly value: number;
  /** The value in its format. */
  readonly text: string;
  readonly folds?: readonly number[];
}

/** All that one run of a part gives. */
export interface Outcome<Result = unknown> {
  readonly result: Result;
  readonly figures: Readonly<Record<string, ComputedFigure>>;
  readonly claims: Readonly<Record<string, Claim>>;
  /** For a long part: how many tasks went into the result. */
  readonly tasks?: number;
}

export function inputOf(part: Part, tables: Tables, settings: Values): PartInput {
  const data = Object.fromEntries(
    (part.data ?? []).map((name) => [name, new Table(name, tables[name])]),
  );
  const declared = new Proxy(data, {
    get(own, name) {
      if (typeof name === 'symbol' || name in own || name === 'toJSON')
        return Reflect.get(own, name);
      throw new Error(
        `It reads the data set "${name}" without asking for it. Add '${name}' to the part's list data: [].`,
      );
    },
  });
  return { data: declared, settings };
}

export function outcomeOf(part: Part, result: unknown): Outcome {
  if (result instanceof Promise)
    throw new Error(
      'Its run function is async. Remove the word async: a part gives its result at once.',
    );
  const figures = Object.entries(part.figures?.(result) ?? {}).map(
    ([name, figure]) => [name, compute(figure)] as const,
  );
  return {
    result,
    figures: Object.fromEntries(figures),
    claims: part.claims?.(result) ?? {},
  };
}

function compute({ value, ...figure }: Figure): ComputedFigure {
  const { mean, ...details } =
    typeof value === 'object' && value !== null ? value : { mean: value };
  // The build reports a bad format with its line, which an error from here would lose.
  return {
    ...details,
    ...figure,
    // One split has no spread to show.
    ...('folds' in details && details.folds.length === 1 && { folds: undefined }),
    value: mean,
    text: isFormat(figure.format) ? formatNumber(mean, figure.format) : '',
  };
}
