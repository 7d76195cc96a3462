import * as ml from 'honest-score/ml';
import { ILL, KEPT, meansOf, type Table } from './patients';

/** One fold's test of the columns that were kept. */
export interface Trial {
  /** The accuracy of kNN. */
  readonly score: number;
  /** The values in the best column. */
  readonly best: number[];
  /** For each patient, each kept column's vote, best first: 1 for ill, and −1 for healthy. */
  readonly votes: number[][];
  /** The share of the votes on test patients that are right. */
  readonly rightVotes: number;
}

export const columnOf = ({ X }: Table, column: number): number[] => X.map((row) => row[column]);

/** The best columns for these patients, best first. */
export function select({ X }: Table, seen: readonly number[]): number[] {
  const { support, scores } = ml.selectKBest({ k: KEPT }).fit(ml.take(X, seen), ml.take(ILL, seen));
  return [...support].sort((a, b) => scores[b] - scores[a]);
}

/** A choice that reads no target: the columns whose values are most spread out. */
export function widest(table: Table): number[] {
  const spreads = table.X[0].map((_, column) => ml.standardDeviation(columnOf(table, column)));
  return ml.argsort(spreads).slice(-KEPT);
}

export function tryColumns(table: Table, { train, test }: ml.Split, kept: number[]): Trial {
  const X = table.X.map((row) => ml.take(row, kept));
  const knn = ml.kNeighborsClassifier<number>({ nNeighbors: 1 });
  const model = knn.fit(ml.take(X, train), ml.take(ILL, train));
  const score = ml.accuracyScore(ml.take(ILL, test), model.predict(ml.take(X, test)));
  const columns = kept.map((column) => columnOf(table, column));
  const gaps = columns.map((column) => meansOf(column, train)).map(([well, ill]) => ill - well);
  const votes = X.map((row) => row.map((value, i) => Math.sign(value * gaps[i])));
  const hits = test.flatMap((row) => votes[row].map((vote) => Number(vote === 2 * ILL[row] - 1)));
  return { score, best: columns[0], votes, rightVotes: ml.mean(hits) };
}
