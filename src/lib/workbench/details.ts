// What a person asks after the score. All of it comes from held-out rows: the test parts of the first shuffle.
import * as ml from '../ml';
import type { Frame, Label, Split } from '../ml';
import { passedOn } from '../ml/estimator';
import { nameOf, type Candidate } from './plan';
import type { Problem } from './problem';
import { fitFold } from './score-fold';

export interface FoldDetails {
  readonly rows: readonly number[];
  readonly predicted: readonly Label[];
  /** For two classes: the chance of the second. */
  readonly chances?: readonly number[];
  /** For each feature, how much the score falls when it is shuffled. */
  readonly drops?: readonly number[];
}

export interface Miss {
  readonly line: number;
  readonly actual: number;
  readonly predicted: number;
}

export interface Details {
  /** The pipeline that they are about. */
  readonly name: string;
  readonly rows: number;
  /** The largest first. */
  readonly importances: readonly { readonly name: string; readonly drop: number }[];
  readonly classes?: {
    readonly names: readonly string[];
    /** A row for each true class, and a column for each predicted one. */
    readonly counts: readonly (readonly number[])[];
    /** For each of two true classes, how many rows got a chance that rounds up to 0%, 1%, … 100%. */
    readonly byChance?: readonly (readonly number[])[];
  };
  readonly misses?: {
    /** The mean size of a miss, and the size that nine in ten stay within. */
    readonly typical: number;
    readonly most: number;
    /** The share of rows whose prediction was too low. An exact one counts as a half. */
    readonly low?: number;
    readonly largest: readonly Miss[];
    /** Rows to draw, as [predicted, actual]. */
    readonly points: readonly (readonly number[])[];
  };
}

const [MOST_SHUFFLED_ROWS, MOST_POINTS] = [1000, 1000];
/** Up to this many test cells, each column is shuffled five times, and otherwise once. */
const CELLS_FOR_REPEATS = 10_000;

export function foldDetails(problem: Problem, candidate: Candidate, split: Split): FoldDetails {
  const { classes } = problem;
  const { fitted, prepare, test } = fitFold(problem, candidate, split);
  const second = classes?.length === 2 ? classes[1].label : undefined;
  const column = fitted.classes?.indexOf(second as Label) ?? -1;
  const chances =
    second === undefined ? undefined : fitted.predictProba?.(test).map((row) => row[column] ?? 0);

  // A column is shuffled before it is encoded, so that its categories move together.
  const whole = passedOn(fitted, (X) =>
    prepare(ml.range((X as Frame).rows.length), ml.columnValues(X as Frame)),
  );
  return {
    rows: split.test,
    predicted: fitted.predict(test),
    chances,
    drops: dropsOf(problem, whole, split.test),
  };
}

function dropsOf(
  { plan, y, numbers, categories }: Problem,
  fitted: ml.FittedModel,
  test: readonly number[],
): number[] | undefined {
  const rows =
    test.length <= MOST_SHUFFLED_ROWS
      ? test
      : // Taken evenly along the target, they keep each class's share.
        evenly(
          test.toSorted((a, b) => Number(y[a] > y[b]) - Number(y[a] < y[b])),
          MOST_SHUFFLED_ROWS,
        );
  const features = [...numbers, ...categories];
  const X = {
    columns: features.map(({ name }) => name),
    rows: rows.map((row) => features.map(({ values }) => values[row])),
  };
  try {
    return ml.permutationImportance(fitted, X, ml.take(y, rows), {
      scoring: plan.metric,
      nRepeats: rows.length * features.length <= CELLS_FOR_REPEATS ? 5 : 1,
      randomState: plan.seed,
    }).importancesMean;
  } catch (error) {
    if (error instanceof ml.UndefinedScoreError) return undefined;
    throw error;
  }
}

/** The first item, the last, and others at equal steps between them. */
function evenly<Item>(items: readonly Item[], most: number): readonly Item[] {
  if (items.length <= most) return items;
  return ml.range(most).map((i) => items[Math.round((i * (items.length - 1)) / (most - 1))]);
}

export function detailsOf(
  problem: Problem,
  candidate: Candidate,
  folds: readonly FoldDetails[],
): Details {
  const { y, numbers, categories, classes, lines } = problem;
  const rows = folds.flatMap((fold) => fold.rows);
  const [actual, predicted] = [ml.take(y, rows), folds.flatMap((fold) => fold.predicted)];
  const drops = folds.flatMap((fold) => (fold.drops ? [fold.drops] : []));
  const importances = (drops.length > 0 ? [...numbers, ...categories] : [])
    .map(({ name }, i) => ({ name, drop: ml.mean(drops.map((fold) => fold[i])) }))
    .sort((a, b) => b.drop - a.drop);
  const common = { name: nameOf(candidate), rows: rows.length, importances };
  if (!classes) {
    const all = rows.map((row, i) => ({
      line: lines[row],
      actual: actual[i],
      predicted: predicted[i],
    }));
    return { ...common, misses: missesOf(all as Miss[]) };
  }

  const codes = new Map(classes.map(({ label }, code) => [label, code]));
  const tally = (width: number, columns: readonly number[]): number[][] => {
    const counts = classes.map(() => Array<number>(width).fill(0));
    actual.forEach((label, i) => counts[Number(codes.get(label))][columns[i]]++);
    return counts;
  };
  const counts = tally(
    classes.length,
    predicted.map((label) => Number(codes.get(label))),
  );
  // 0.07 * 100 is a hair over 7, and a chance of exactly 7% is not above a threshold of 7%.
  const percents = folds.flatMap(({ chances = [] }) =>
    chances.map((chance) => Math.max(0, Math.ceil(100 * chance - 1e-9))),
  );
  const byChance = percents.length > 0 ? tally(101, percents) : undefined;
  return { ...common, classes: { names: classes.map(({ name }) => name), counts, byChance } };
}

function missesOf(all: readonly Miss[]): Details['misses'] {
  const sizeOf = ({ actual, predicted }: Miss): number => Math.abs(actual - predicted);
  const bySize = all.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const sizes = bySize.map(sizeOf);
  return {
    typical: ml.mean(sizes),
    most: ml.quantile(sizes, 0.9),
    low: ml.mean(all.map(({ actual, predicted }) => (1 + Math.sign(actual - predicted)) / 2)),
    largest: bySize.slice(0, 3),
    points: evenly(bySize, MOST_POINTS).map(({ predicted, actual }) => [predicted, actual]),
  };
}
