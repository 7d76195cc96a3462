// Builds the pipeline that a recipe describes, and scores it.
import * as ml from 'honest-score/ml';
import { FEATURE_NAMES, type Visit } from './columns';
import type { Draw } from './pumps';
import type { Recipe } from './recipe';
import type { SealedScore } from './rules';

type Row = Visit['readings'];
/** An answer for each visit, or `null` where the pipeline drops its row. */
type Predict = (visits: readonly Visit[]) => (number | null)[];

/** A value is far out if it lies this many interquartile ranges beyond the nearer quartile. */
const FENCE = 3;

const MODELS: Record<Recipe['model'], ml.Model<number>> = {
  knn1: ml.kNeighborsClassifier<number>({ nNeighbors: 1 }),
  knn15: ml.kNeighborsClassifier<number>({ nNeighbors: 15 }),
  logistic: ml.logisticRegression<number>(),
  forest: ml.randomForestClassifier<number>({ nEstimators: 25 }),
};

const outcomesOf = (visits: readonly Visit[]): number[] => ml.pluck(visits, 'broke');

/** Learns each column's fences, and gives a function that blanks whatever lies outside them. */
function fitFences(rows: readonly Row[]): (row: Row) => Row {
  const fences = rows[0].map((_, column) => {
    const values = rows.map((row) => row[column]).filter((value) => value !== null);
    const [low, high] = [ml.quantile(values, 0.25), ml.quantile(values, 0.75)];
    return { least: low - FENCE * (high - low), most: high + FENCE * (high - low) };
  });
  return (row) =>
    row.map((value, column) => {
      const { least, most } = fences[column];
      return value === null || value < least || value > most ? null : value;
    });
}

function fit(recipe: Recipe, training: readonly Visit[]): Predict {
  const positions = recipe.columns.map((name) => FEATURE_NAMES.indexOf(name));
  const chosen = (visits: readonly Visit[]): Row[] =>
    visits.map(({ readings }) => positions.map((position) => readings[position]));
  const clean = recipe.extremes === 'blank' ? fitFences(chosen(training)) : (row: Row) => row;
  const isKept = (row: Row): boolean => recipe.blanks === 'fill' || !row.includes(null);

  const rows = chosen(training).map(clean);
  const fitted = ml
    .makePipeline(
      ml.simpleImputer({ strategy: 'median' }),
      recipe.scale === 'standard' ? ml.standardScaler() : null,
      MODELS[recipe.model],
    )
    .fit(
      rows.filter(isKept),
      outcomesOf(training).filter((_, i) => isKept(rows[i])),
    );
  return (visits) => {
    const later = chosen(visits).map(clean);
    return fitted.predict(later).map((answer, i) => (isKept(later[i]) ? answer : null));
  };
}

/** Each fold's accuracy. A dropped row is not scored, as when a table is cleaned by hand. */
export function crossValidate(recipe: Recipe, { table }: Draw, seed: number): number[] {
  const options = { nSplits: 5, shuffle: true, randomState: seed };
  const { folds } = recipe;
  const splits =
    folds === 'row'
      ? ml.kFold(options).split(outcomesOf(table))
      : ml.groupKFold(options).split(
          outcomesOf(table),
          table.map((visit) => visit[folds]),
        );
  return splits.map(({ train, test }) => {
    const visits = ml.take(table, test);
    const answers = fit(recipe, ml.take(table, train))(visits);
    return ml.mean(
      answers.flatMap((answer, i) => (answer === null ? [] : Number(answer === visits[i].broke))),
    );
  });
}

/** Here every row counts. One that the pipeline drops gets the table's commonest answer. */
export function scoreSealed(recipe: Recipe, { table, sealed }: Draw): SealedScore {
  const fallback = ml.mostFrequent(outcomesOf(table));
  const answers = fit(recipe, table)(sealed);
  return {
    rows: sealed.length,
    right: sealed.filter(({ broke }, i) => (answers[i] ?? fallback) === broke).length,
    commonest: countCommonest(sealed),
  };
}

/** How many rows the baseline gets right. */
export function countCommonest(visits: readonly Visit[]): number {
  const broken = ml.sum(outcomesOf(visits));
  return Math.max(broken, visits.length - broken);
}
