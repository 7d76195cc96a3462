// What the experiment and its pictures share. There is no model here, so the pictures stay small.

/** The life of one report, with the features that each stage brings. The file does not say when each cell was written, so this order is our assumption. */
export const STAGES = [
  { name: 'Plan', columns: ['time_of_day'], caption: 'Time of day' },
  { name: 'Strike', columns: ['phase', 'speed_knots'], caption: 'Phase of flight, speed' },
  { name: 'Call', columns: ['bird_size'], caption: 'Size of bird' },
  { name: 'Check', columns: [], caption: 'Damaged? (target, not a feature)' },
  { name: 'Invoice', columns: ['repair_cost'], caption: 'Repair cost' },
];

/** A moment is the number of stages that have passed. The model is needed at the crew's call. */
export const [CALL, BILL] = [3, 5];

export function knownAt(moment: number): string[] {
  return STAGES.slice(0, moment).flatMap(({ columns }) => columns);
}
