const STATE_SIZE = 624;
const TWIST_OFFSET = 397;
export const MAX_SEED = 2 ** 32 - 1;

/**
 * A seeded source of random numbers: the Mersenne Twister (Matsumoto and Nishimura, 1998).
 *
 * Every method uses up random words exactly as NumPy's `RandomState` does, so one seed gives
 * the same shuffle here and in a Python listing.
 */
export class RandomState {
  private readonly state = new Uint32Array(STATE_SIZE);
  private position = STATE_SIZE;
  private spareNormal: number | undefined;

  constructor(seed: number) {
    if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
      throw new RangeError(`A seed must be a whole number from 0 to ${MAX_SEED}, but got ${seed}.`);
    }
    this.state[0] = seed;
    for (let i = 1; i < STATE_SIZE; i++) {
      const previous = this.state[i - 1];
      this.state[i] = Math.imul(1812433253, previous ^ (previous >>> 30)) + i;
    }
  }

  /** The next 32 random bits, as a whole number. */
  uint32(): number {
    if (this.position === STATE_SIZE) this.twist();
    let word = this.state[this.position++];
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  }

  /** A whole number from 0 up to, but not including, `high`. */
  randint(high: number): number {
    if (!Number.isInteger(high) || high < 1 || high > 2 ** 32) {
      throw new RangeError(`randint needs a whole number from 1 to ${2 ** 32}, but got ${high}.`);
    }
    if (high === 1) return 0;
    // Redrawing keeps every value equally likely; taking a remainder would not.
    const mask = 0xffffffff >>> Math.clz32(high - 1);
    for (;;) {
      const draw = (this.uint32() & mask) >>> 0;
      if (draw < high) return draw;
    }
  }

  /** A number from 0 up to, but not including, 1. */
  randomSample(): number {
    return ((this.uint32() >>> 5) * 2 ** 26 + (this.uint32() >>> 6)) / 2 ** 53;
  }

  /** A draw from the bell curve with mean 0 and standard deviation 1, by the polar method. */
  standardNormal(): number {
    const spare = this.spareNormal;
    this.spareNormal = undefined;
    if (spare !== undefined) return spare;
    for (;;) {
      const x = 2 * this.randomSample() - 1;
      const y = 2 * this.randomSample() - 1;
      const radiusSquared = x * x + y * y;
      if (radiusSquared >= 1 || radiusSquared === 0) continue;
      const factor = Math.sqrt((-2 * Math.log(radiusSquared)) / radiusSquared);
      this.spareNormal = factor * x;
      return factor * y;
    }
  }

  /** A shuffled copy of the items (Fisher–Yates). */
  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let i = result.length - 1; i > 0; i--) {
      const j = this.randint(i + 1);
      const moved = result[i];
      result[i] = result[j];
      result[j] = moved;
    }
    return result;
  }

  /** The numbers 0 to `count` − 1 in random order. */
  permutation(count: number): number[] {
    return this.shuffled(Array.from({ length: count }, (_, i) => i));
  }

  private twist(): void {
    const { state } = this;
    for (let i = 0; i < STATE_SIZE; i++) {
      const joined = (state[i] & 0x80000000) | (state[(i + 1) % STATE_SIZE] & 0x7fffffff);
      // A product, since a processor could never guess a branch on this random bit.
      const ifOdd = Math.imul(joined & 1, 0x9908b0df);
      state[i] = state[(i + TWIST_OFFSET) % STATE_SIZE] ^ (joined >>> 1) ^ ifOdd;
    }
    this.position = 0;
  }
}

/** `count` seeds for one seed: 0 gives 0 to `count` − 1, 1 gives the next `count`, and so on. */
export function seedsFrom(seed: number, count: number): number[] {
  return Array.from({ length: count }, (_, i) => (count * seed + i) % (MAX_SEED + 1));
}
