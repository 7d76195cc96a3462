import * as ml from 'honest-score/ml';

/** How each column is prepared. Costs run from nothing to millions, so we take their logarithm. */
function routeOf(column: string): ml.Transformer {
  if (column === 'speed_knots')
    return ml.makePipeline(ml.simpleImputer({ strategy: 'median' }), ml.standardScaler());
  if (column === 'repair_cost')
    return ml.makePipeline(ml.logTransformer({ plusOne: true }), ml.standardScaler());
  return ml.oneHotEncoder();
}

/** The same table, with other values for the repair cost. */
export function withCosts(X: ml.Frame, costs: readonly number[]): ml.Frame {
  const at = X.columns.indexOf('repair_cost');
  const rows = X.rows.map((row, i) => row.map((cell, column) => (column === at ? costs[i] : cell)));
  return { columns: X.columns, rows };
}

/** The table as it stands before any bill has come. The file writes 0 where it has no cost. */
export function beforeBills(X: ml.Frame): ml.Frame {
  const zeros = X.rows.map(() => 0);
  return withCosts(X, zeros);
}

/** Fits on the first version of the table, and gives the test rows' probabilities of damage in every version. */
export function risksIn(
  versions: readonly ml.Frame[],
  damaged: readonly number[],
  { train, test }: ml.Split,
): number[][] {
  const [X] = versions;
  const model = ml.makePipeline(
    ml.makeColumnTransformer(...X.columns.map((name) => [routeOf(name), [name]] as const)),
    ml.logisticRegression<number>(),
  );
  const fitted = model.fit(ml.takeRows(X, train), ml.take(damaged, train));
  return versions.map((version) =>
    fitted.predictProba(ml.takeRows(version, test)).map(([, risk]) => risk),
  );
}

/** One fold's average precision for each version of the table. */
export function scoresIn(
  versions: readonly ml.Frame[],
  damaged: readonly number[],
  split: ml.Split,
): number[] {
  const truth = ml.take(damaged, split.test);
  return risksIn(versions, damaged, split).map((risks) => ml.averagePrecisionScore(truth, risks));
}
