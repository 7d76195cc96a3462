import * as ml from 'honest-score/ml';

/** Costs run from nothing to millions, so we take their logarithm. The other columns hold words. */
const ROUTES: Record<string, ml.Transformer> = {
  speed_knots: ml.makePipeline(ml.simpleImputer({ strategy: 'median' }), ml.standardScaler()),
  repair_cost: ml.makePipeline(ml.logTransformer({ plusOne: true }), ml.standardScaler()),
};

export const foldsFor = (randomState: number): ml.Splitter =>
  ml.stratifiedKFold({ shuffle: true, randomState });

/** The same table with other repair costs. With none, it is as it stood before any bill came. */
export function withCosts({ columns, rows }: ml.Frame, costs: readonly number[] = []): ml.Frame {
  const at = columns.indexOf('repair_cost');
  const changed = rows.map((row, i) => row.map((cell, j) => (j === at ? (costs[i] ?? 0) : cell)));
  return { columns, rows: changed };
}

/** Fits on a split's training rows, and gives its test rows' probabilities of damage in each version of the table. */
export function risksIn(versions: ml.Frame[], y: number[], { train, test }: ml.Split): number[][] {
  const [X] = versions;
  const routes = X.columns.map((name) => [ROUTES[name] ?? ml.oneHotEncoder(), [name]] as const);
  const model = ml.makePipeline(ml.makeColumnTransformer(...routes), ml.logisticRegression());
  const fitted = model.fit(ml.takeRows(X, train), ml.take(y, train));
  return versions.map((version) => ml.pluck(fitted.predictProba(ml.takeRows(version, test)), 1));
}

export function scoresIn(versions: ml.Frame[], y: number[], split: ml.Split): number[] {
  const truth = ml.take(y, split.test);
  return risksIn(versions, y, split).map((risks) => ml.averagePrecisionScore(truth, risks));
}
