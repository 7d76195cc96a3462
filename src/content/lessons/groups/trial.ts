import type { Table } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

const SHUFFLES = 10;

export interface Row {
  /** Its place in the file. */
  readonly position: number;
  readonly country: string;
  readonly region: string;
  readonly year: number;
  readonly features: readonly [population: number, life: number, fertility: number];
}

export interface Trial {
  readonly score: ml.CrossValidation;
  /** On the first shuffle: the fold that tests each row, and that row's nearest training row. */
  readonly fold: number[];
  readonly nearest: number[];
}

/** The rows of some evenly spaced years. A single year is the middle one. */
export function rowsOf(table: Table, yearCount: number): Row[] {
  const [country, region] = [table.categories('country'), table.categories('region')];
  const numbers = table.select(['year', 'pop', 'life_expect', 'fertility']).rows as number[][];
  return numbers
    .map(([year, population, life, fertility], position): Row => {
      const features = [population, life, fertility] as const;
      return { position, country: country[position], region: region[position], year, features };
    })
    .filter(({ year }) =>
      yearCount === 1 ? year === 1980 : (year - 1955) % (50 / (yearCount - 1)) === 0,
    );
}

/** Cross-validates standardised kNN with k = 1, and notes which row each answer was copied from. */
export function trial(rows: Row[], by: 'row' | 'country', seed: number, regions?: string[]): Trial {
  const X = rows.map(({ features: [population, ...others] }) => [
    Math.log10(population),
    ...others,
  ]);
  const y = regions ?? ml.pluck(rows, 'region');
  const groups = ml.pluck(rows, 'country');
  const [fold, nearest] = [X.map(() => 0), X.map(() => 0)];
  const scores = ml.seedsFrom(seed, SHUFFLES).flatMap((randomState, shuffle) => {
    const cv = (by === 'row' ? ml.kFold : ml.groupKFold)({ shuffle: true, randomState });
    return cv.split(y, groups).map(({ train, test }, round) => {
      const scaled = ml.standardScaler().fit(ml.take(X, train)).transform(X);
      const copied = ml
        .kNeighborsClassifier({ nNeighbors: 1 })
        .fit(ml.takeRows(scaled, train), ml.take(y, train))
        .kNeighbors(ml.takeRows(scaled, test))
        .map(([{ index }]) => train[index]);
      if (shuffle === 0) test.forEach((row, i) => ([fold[row], nearest[row]] = [round, copied[i]]));
      return ml.accuracyScore(ml.take(y, test), ml.take(y, copied));
    });
  });
  const protocol = `5 folds split by ${by}, repeated on ${SHUFFLES} shuffles`;
  return { score: ml.scoreFrom(scores, X.length, protocol), fold, nearest };
}
