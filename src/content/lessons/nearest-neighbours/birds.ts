export const [BILL, DEPTH, FLIPPER, MASS] = [0, 1, 2, 3];
export const UNITS = { grams: 'Grams', kilograms: 'Kilograms', standard: 'Standardised' } as const;
export type Units = keyof typeof UNITS;

/** The lab can draw only two measurements, so it offers a model of just those, and one of all four. */
const USED = { two: [BILL, MASS], four: [BILL, DEPTH, FLIPPER, MASS] };

/** Masses come in steps of 25 g. This range centres one row of the shading on each step. */
export const PLANE = { x: [30, 61], y: [2487.5, 6512.5] } as const;

type Measure = (bird: readonly number[]) => number[];

/** Gives the numbers that the model sees for a bird. Subtracting the mean changes no distance, so it is left out. */
export function measure(units: Units, used: keyof typeof USED, sds: number[]): Measure {
  const sizes = units === 'standard' ? sds : [1, 1, 1, units === 'grams' ? 1 : 1000];
  return (bird) => USED[used].map((i) => bird[i] / sizes[i]);
}
