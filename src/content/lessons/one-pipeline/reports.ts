// What the experiment and its picture share. There is no model here, so the picture stays small.

/** `speed` is in knots, or null for a blank. */
export type Report = Readonly<{ speed: number | null; size: string; phase: string }>;
/** What the number route learns. The mean and the SD are those of the filled column. */
export type Speeds = Readonly<Record<'median' | 'mean' | 'sd', number>>;
/** All that the three routes learn. A size's place in its list is its code. */
export type Learned = Readonly<{ speed: Speeds; size: string[]; phase: string[] }>;

/** Made-up reports to send through the pipeline. No report in the file has the phase "Hover". */
export const NEW_REPORTS = {
  complete: { speed: 200, size: 'Large', phase: 'Climb' },
  blank: { speed: null, size: 'Large', phase: 'Climb' },
  unseen: { speed: null, size: 'Large', phase: 'Hover' },
} as const satisfies Record<string, Report>;

export function fillAndScale(speed: number | null, { median, mean, sd }: Speeds): number {
  // Equal speeds have no spread. Like a scaler, we then divide by 1.
  return ((speed ?? median) - mean) / (sd || 1);
}

export function transform({ speed, size, phase }: Report, learned: Learned): number[] {
  const oneHot = learned.phase.map((name) => Number(name === phase));
  return [fillAndScale(speed, learned.speed), learned.size.indexOf(size), ...oneHot];
}
