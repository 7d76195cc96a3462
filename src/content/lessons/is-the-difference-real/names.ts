export const TESTS = { welch: 'Welch', paired: 'Paired', corrected: 'Corrected' } as const;
export type Test = keyof typeof TESTS;
export const TEST_NAMES = Object.keys(TESTS) as Test[];

export function byTest<Value>(valueOf: (test: Test) => Value): Record<Test, Value> {
  return { welch: valueOf('welch'), paired: valueOf('paired'), corrected: valueOf('corrected') };
}

export const covers = ([low, high]: readonly number[], value: number): boolean =>
  low <= value && value <= high;
