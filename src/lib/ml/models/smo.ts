import { zeros } from '../packed';
import { kernelRows, type Kernel } from './kernel-matrix';
import { bestPartner, curvatureOf, update, widestGap } from './smo-passes';

/** The solver stopped before it had an answer. */
export class ConvergenceError extends Error {
  override name = 'ConvergenceError';
}

export interface Limits {
  readonly C: number;
  readonly maxIter: number;
}

/** A row's verdict is intercept + Σ weight × similarity. Above zero, the first class wins. */
export interface Boundary {
  /** One for each row of the contest: from 0 to C in the first class, from −C to 0 in the second. */
  readonly weights: Float64Array;
  readonly intercept: number;
}

const TOLERANCE = 1e-3;

/**
 * Sequential minimal optimisation (Platt, 1998), choosing pairs as Fan, Chen and Lin (2005) do.
 *
 * Each row wants a verdict of +1 or −1, and its `shortfall` is how far it is from that. Each step
 * raises the weight of the row that falls shortest, and lowers another's by as much. It ends when
 * no such trade helps. The later row wins every tie, as in scikit-learn.
 * Of the kernel's `count` rows, those of the first class come first.
 */
export function solve(
  kernel: Kernel,
  count: number,
  firstCount: number,
  { C, maxIter }: Limits,
): Boundary {
  const similarityTo = kernelRows(kernel, count);
  const weights = zeros(count);
  const shortfall = zeros(count).fill(1, 0, firstCount).fill(-1, firstCount);
  // 1 for a weight that is at that limit, else 0.
  const atCeiling = zeros(count).fill(1, firstCount);
  const atFloor = zeros(count).fill(1, 0, firstCount);
  let up = firstCount - 1;

  for (let iteration = 0; ; iteration++) {
    const most = shortfall[up];
    const toUp = similarityTo(up);
    const down = bestPartner(most, shortfall, atFloor, toUp);
    // While the chosen trade has a wide gap, there is no need to look for the widest.
    if (down < 0 || most - shortfall[down] < TOLERANCE) {
      const gap = widestGap(most, shortfall, atFloor);
      if (gap < TOLERANCE)
        return { weights, intercept: meanOfFree(shortfall, atFloor, atCeiling) ?? most - gap / 2 };
    }
    if (iteration === maxIter) {
      throw new ConvergenceError(
        `svc did not converge in ${maxIter} steps. Scale the features, lower C, or raise maxIter.`,
      );
    }

    const step = (most - shortfall[down]) / curvatureOf(toUp[down]);
    const ceiling = up < firstCount ? C : 0;
    const floor = down < firstCount ? 0 : -C;
    const together = weights[up] + weights[down];
    let raised = weights[up] + step;
    let lowered = weights[down] - step;
    if (raised > ceiling) {
      raised = ceiling;
      lowered = together - ceiling;
    }
    if (lowered < floor) {
      raised = together - floor;
      lowered = floor;
    }
    const rise = raised - weights[up];
    const fall = lowered - weights[down];
    weights[up] = raised;
    weights[down] = lowered;
    atCeiling[up] = raised >= ceiling ? 1 : 0;
    atFloor[up] = raised <= ceiling - C ? 1 : 0;
    atCeiling[down] = lowered >= floor + C ? 1 : 0;
    atFloor[down] = lowered <= floor ? 1 : 0;

    up = update(shortfall, atCeiling, toUp, rise, similarityTo(down), fall);
  }
}

/** Rows whose weight is not at a limit lie on the margin, and so fix the intercept. */
function meanOfFree(
  shortfall: Float64Array,
  atFloor: Float64Array,
  atCeiling: Float64Array,
): number | undefined {
  let total = 0;
  let free = 0;
  for (let row = 0; row < shortfall.length; row++) {
    if (atFloor[row] > 0 || atCeiling[row] > 0) continue;
    total += shortfall[row];
    free++;
  }
  return free > 0 ? total / free : undefined;
}
