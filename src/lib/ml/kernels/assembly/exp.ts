/** Adding 1.5 × 2^52 rounds a double to a whole number, and leaves that number in its lowest bits. */
const ROUNDER: f64 = 6755399441055744;
/** ln 2 in two parts. The first is short enough to be multiplied by a whole number exactly. */
const LN2_HIGH: f64 = 0.6931471803691238;
const LN2_LOW: f64 = 1.9082149292705877e-10;

/**
 * Replaces each double x ≤ 0 from `start` to `end` by exp(x), to within two units of its last digit.
 * WebAssembly has no exp. With x = n ln 2 + r, it is 2^n times Taylor's series for the small rest r.
 */
export function exponentiate(start: usize, end: usize): void {
  for (let at = start; at < end; at += 16) {
    // From −746 down, the answer is too small for a number to hold.
    const x = f64x2.pmax(v128.load(at), f64x2.splat(-746));
    const rounded = line(ROUNDER, Math.LOG2E, x);
    const n = f64x2.sub(rounded, f64x2.splat(ROUNDER));
    const r = plusProduct(plusProduct(x, f64x2.splat(-LN2_HIGH), n), f64x2.splat(-LN2_LOW), n);
    // The terms go in pairs and fours (Estrin's scheme), so that few wait for another.
    const r2 = f64x2.mul(r, r);
    const r4 = f64x2.mul(r2, r2);
    const from2 = plusProduct(line(1.0 / 2, 1.0 / 6, r), line(1.0 / 24, 1.0 / 120, r), r2);
    const from6 = plusProduct(
      line(1.0 / 720, 1.0 / 5040, r),
      line(1.0 / 40320, 1.0 / 362880, r),
      r2,
    );
    const from10 = plusProduct(
      line(1.0 / 3628800, 1.0 / 39916800, r),
      line(1.0 / 479001600, 1.0 / 6227020800, r),
      r2,
    );
    const tail = plusProduct(from2, plusProduct(from6, from10, r4), r4);
    const series = f64x2.add(f64x2.splat(1), plusProduct(r, tail, r2));
    // Adding n to the exponent's bits cannot go below 2^−1022, so the series is first lifted by 2^64.
    const lifted = f64x2.mul(series, f64x2.splat(18446744073709551616.0));
    const shifted = i64x2.add(lifted, i64x2.shl(rounded, 52));
    // A product that underflows is slow, and unscaled features give many, so those start as 0.
    const kept = v128.andnot(shifted, f64x2.eq(x, f64x2.splat(-746)));
    v128.store(at, f64x2.mul(kept, f64x2.splat(1.0 / 18446744073709551616.0)));
  }
}

export function plusProduct(start: v128, a: v128, b: v128): v128 {
  return f64x2.add(start, f64x2.mul(a, b));
}

function line(intercept: f64, slope: f64, x: v128): v128 {
  return plusProduct(f64x2.splat(intercept), f64x2.splat(slope), x);
}
