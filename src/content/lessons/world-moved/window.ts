/** How far the window reaches from its centre, in °C and in m/s. */
export const REACH = [4, 1] as const;

/** Highest temperature, wind, and 1 if it was wet. Short, since the page carries every day. */
export type Reading = readonly number[];

/** For each day in the window round this temperature and wind: 1 if it was wet, and 0 if not. */
export function wetInside(readings: readonly Reading[], centre: readonly number[]): number[] {
  return readings
    .filter((day) => centre.every((middle, i) => Math.abs(day[i] - middle) <= REACH[i]))
    .map(([, , wet]) => wet);
}
