// Scores and the ends of intervals are fractions.

/** This many SDs on each side hold 95% of a bell curve. */
const Z = 1.959963984540054;

export function standardError(accuracy: number, rows: number): number {
  return Math.sqrt((accuracy * (1 - accuracy)) / rows);
}

/** Every true accuracy that lies within Z of its own standard errors from the score (Wilson, 1927). */
export function wilsonInterval(accuracy: number, rows: number): number[] {
  const pull = Z ** 2 / rows;
  const centre = accuracy + pull / 2;
  const reach = Z * Math.sqrt(standardError(accuracy, rows) ** 2 + pull / (4 * rows));
  return [(centre - reach) / (1 + pull), (centre + reach) / (1 + pull)];
}

/** Whether the truth is within two standard errors. One exactly on an end counts, however that was rounded. */
export function covers(accuracy: number, rows: number, truth: number): boolean {
  return Math.abs(accuracy - truth) <= 2 * standardError(accuracy, rows) + 1e-11;
}
