export interface Lead {
  /** The wins of each of the two models. */
  readonly wins: readonly number[];
  /** In rows. */
  readonly lead: number;
  /** How far chance can take the lead: two standard errors. */
  readonly limit: number;
}

/** The rows that each model wins, from the rows that each got wrong. */
export const rowsWon = (a: number[], b: number[]): number[][] => [
  b.filter((row) => !a.includes(row)),
  a.filter((row) => !b.includes(row)),
];

export function leadOf([a, b]: readonly number[]): Lead {
  return { wins: [a, b], lead: a - b, limit: 2 * Math.sqrt(a + b) };
}

/** The same, from the rows that each model won. */
export const leadFrom = (won: number[][]): Lead => leadOf(won.map(({ length }) => length));

export const isClear = ({ lead, limit }: Lead): boolean => Math.abs(lead) > limit;
