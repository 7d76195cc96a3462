// The solver's loops over all the rows, where it spends its time. They run backwards, so that the
// later row wins a tie.

/** How unlike two rows are. Identical rows get a tiny number, so that it can be divided by. */
export function curvatureOf(similarity: number): number {
  return 2 - 2 * similarity || 1e-12;
}

/** The row whose weight it helps most to lower, or −1 if none helps. A trade gains gap² / curvature. */
export function bestPartner(
  most: number,
  shortfall: Float64Array,
  atFloor: Float64Array,
  toUp: Float64Array,
): number {
  let best = -1;
  let bestGain = 0;
  for (let row = shortfall.length - 1; row >= 0; row--) {
    if (atFloor[row] > 0) continue;
    const gap = most - shortfall[row];
    if (gap <= 0) continue;
    const gain = (gap * gap) / curvatureOf(toUp[row]);
    if (gain > bestGain) {
      best = row;
      bestGain = gain;
    }
  }
  return best;
}

/** Works a trade into every row's shortfall, and gives the row to raise next. */
export function update(
  shortfall: Float64Array,
  atCeiling: Float64Array,
  toUp: Float64Array,
  rise: number,
  toDown: Float64Array,
  fall: number,
): number {
  let next = 0;
  let most = -Infinity;
  for (let row = shortfall.length - 1; row >= 0; row--) {
    const updated = shortfall[row] - (toUp[row] * rise + toDown[row] * fall);
    shortfall[row] = updated;
    if (updated > most && atCeiling[row] < 1) {
      next = row;
      most = updated;
    }
  }
  return next;
}

/** The most by which a row whose weight can be lowered falls less short than `most`. */
export function widestGap(most: number, shortfall: Float64Array, atFloor: Float64Array): number {
  let widest = -Infinity;
  for (let row = 0; row < shortfall.length; row++)
    if (atFloor[row] === 0) widest = Math.max(widest, most - shortfall[row]);
  return widest;
}
