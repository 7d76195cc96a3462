// The library's SVM has no straight border, and keeps its weights to itself. This one is small enough to refit during a drag.

/** Each row's weight has the sign of its side. `support` has the positions of the support vectors. */
type Weights = { weights: number[]; intercept: number; support: number[] };

const TOLERANCE = 1e-9;
const MOST_STEPS = 20_000;

/**
 * Sequential minimal optimisation (Platt, 1998). Each row wants a total equal to its side, −1 or +1.
 * A step moves weight from the row that overshoots most to the one that falls shortest.
 * `alike` holds the similarity of each pair of rows.
 */
export function fitWeights(alike: number[][], sides: readonly number[], C: number): Weights {
  const weights = sides.map(() => 0);
  const roomAbove = (row: number): number => (sides[row] > 0 ? C : 0) - weights[row];
  const roomBelow = (row: number): number => C - roomAbove(row);
  let shortfalls = sides;

  for (let step = 0; ; step++) {
    let [up, down, most, least] = [0, 0, -Infinity, Infinity];
    shortfalls.forEach((shortfall, row) => {
      if (roomAbove(row) > TOLERANCE && shortfall > most) [up, most] = [row, shortfall];
      if (roomBelow(row) > TOLERANCE && shortfall < least) [down, least] = [row, shortfall];
    });
    if (most - least < TOLERANCE || step === MOST_STEPS) {
      const support = [...weights.keys()].filter((row) => Math.abs(weights[row]) > 1e-6);
      return { weights, intercept: (most + least) / 2, support };
    }
    const apart = Math.max(0, alike[up][up] + alike[down][down] - 2 * alike[up][down]);
    const moved = Math.min((most - least) / apart, roomAbove(up), roomBelow(down));
    weights[up] += moved;
    weights[down] -= moved;
    shortfalls = shortfalls.map((old, row) => old - moved * (alike[up][row] - alike[down][row]));
  }
}
