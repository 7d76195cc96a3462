import type { Classify, Side } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

export const MACHINES = 200;
/** With a real pattern, both readings of a faulty machine lie below this. */
const CORNER = 0.6;

/** The faulty machines are the first rows, and their `y` is 1. */
export function makeUp(seed: number, faulty: number, clue: string): ml.Examples<number> {
  const random = new ml.RandomState(seed);
  const y = ml.range(MACHINES).map((row) => Number(row < faulty));
  const tops = y.map((isFaulty) => (isFaulty && clue === 'real' ? CORNER : 1));
  return { X: tops.map((top) => [top * random.randomSample(), top * random.randomSample()]), y };
}

/** The seed whose faults, as noise, are centred nearest to the middle. In a table picked blindly, they often seem to gather. */
export function evenest(seeds: number[], faulty: number): number {
  const offCentre = (seed: number): number => {
    const faults = makeUp(seed, faulty, 'none').X.slice(0, faulty) as number[][];
    return Math.hypot(...[0, 1].map((axis) => ml.mean(ml.pluck(faults, axis)) - 0.5));
  };
  return seeds[ml.argmax(seeds.map((seed) => -offCentre(seed)))];
}

/** `isTest` has an entry for each row that was dealt out, copies included. */
type CopiedSplit = ml.Split & { readonly isTest: boolean[] };

/** Five splits, as positions in the table. A copied row's position appears once for each copy. */
export function splitsFor(way: Side | 'never', y: number[], seed: number): CopiedSplit[] {
  const cv = ml.stratifiedKFold({ nSplits: 5, shuffle: true, randomState: seed });
  const withCopies = (rows: number[]): number[] =>
    ml.take(rows, ml.randomOverSampler({ randomState: seed }).sample(ml.take(y, rows)));
  const rows = way === 'before' ? withCopies(ml.range(MACHINES)) : ml.range(MACHINES);
  return cv.split(ml.take(y, rows)).map(({ train, test }) => ({
    train: way === 'after' ? withCopies(train) : ml.take(rows, train),
    test: ml.take(rows, test),
    isTest: rows.map((_, position) => test.includes(position)),
  }));
}

/** Fits kNN. It answers 1, for "faulty", when more than the `bar` of its voters are. */
export function fitKnn({ X, y }: ml.Examples<number>, k: number, bar = 0.5): Classify {
  const model = ml.kNeighborsClassifier<number>({ nNeighbors: k }).fit(X, y);
  return (rows) => model.predictProba(rows).map(([, share]) => Number(share > bar));
}
