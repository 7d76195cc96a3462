import type { Side, Table } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

export type Means = 'plain' | 'crossFitted';

/** `encoded` has the number that stands for each bird's category. */
type Try = (split: ml.Split) => { score: number; encoded: number[]; line: Line };
type Line = Readonly<Record<'slope' | 'intercept', number>>;

export function weighedBirds(penguins: Table): Table {
  return penguins.dropMissing(['body_mass_g']);
}

export function drawTags(birds: readonly unknown[], count: number, seed: number): number[][] {
  const random = new ml.RandomState(seed);
  return birds.map(() => [random.randint(count)]);
}

/** Gives a function that tries, on one split, a straight line from a target-encoded column to the mass. */
export function trial(X: ml.Label[][], mass: number[], side: Side, means: Means): Try {
  const cv = means === 'plain' ? null : ml.kFold({ nSplits: 5, shuffle: true, randomState: 0 });
  const encoder = ml.targetEncoder({ smooth: 0, cv });
  const encodedOnce = side === 'before' ? encoder.trainingOutput(X, mass).rows : undefined;
  const encodeAfter = (train: number[]): (readonly number[])[] => {
    const [seen, targets] = [ml.take(X, train), ml.take(mass, train)];
    const rows = [...encoder.fit(seen, targets).transform(X).rows];
    encoder.trainingOutput(seen, targets).rows.forEach((row, i) => (rows[train[i]] = row));
    return rows;
  };
  return ({ train, test }) => {
    const rows = encodedOnce ?? encodeAfter(train);
    const model = ml.linearRegression().fit(ml.take(rows, train), ml.take(mass, train));
    return {
      score: ml.r2Score(ml.take(mass, test), model.predict(ml.take(rows, test))),
      encoded: rows.map(([value]) => Math.round(value)),
      line: { slope: model.coef[0], intercept: model.intercept },
    };
  };
}
