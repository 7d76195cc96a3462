/** An S-curve, as the lab's reader sets it: the mass at which it gives one half, and the weight of one kg. */
export type Curve = Readonly<Record<'middle' | 'steepness', number>>;
/** `mass` is in kg. `sex` is 1 for a male, and 0 for a female. */
export type Bird = Readonly<Record<'mass' | 'sex', number>>;

/** A bird goes for a DNA test if the model is less sure of it than this. */
export const SURE_ENOUGH = 0.8;
/** The width of a bar, and the start of the one that the lesson counts aloud. */
export const [BAND_WIDTH, EXAMPLE_BAND] = [0.25, 3.5];

export function probabilityOfMale({ middle, steepness }: Curve, mass: number): number {
  return 1 / (1 + Math.exp(-steepness * (mass - middle)));
}

/** −ln(the probability given to the true sex), in a form that stays finite when that rounds to 0. */
export function lossOf({ middle, steepness }: Curve, { mass, sex }: Bird): number {
  const total = steepness * (mass - middle);
  return Math.log1p(Math.exp(sex === 1 ? -total : total));
}

/** The sexes of the birds from one mass up to, but not including, the next bar's. */
export function sexesInBand(birds: readonly Bird[], from: number): number[] {
  return birds.filter(({ mass }) => mass >= from && mass < from + BAND_WIDTH).map(({ sex }) => sex);
}
