// Each takes the words on the control, then where it starts, then what it allows.
import type { ChoiceSetting, NumberSetting, StopsSetting } from './settings';

/** A book is built without a type checker, so arguments in the wrong order must be caught here. */
function expectForm(isRight: boolean, example: string): void {
  if (!isRight)
    throw new TypeError(`Give a label, then the start, then what is allowed, as in ${example}.`);
}

/** A number in a range. The step is 1 unless you give another. */
export function slider(
  label: string,
  start: number,
  range: Pick<NumberSetting, 'min' | 'max'> & Partial<Pick<NumberSetting, 'step' | 'unit'>>,
): NumberSetting {
  expectForm(
    typeof start === 'number' && typeof range === 'object',
    `slider('Voters', 5, { min: 1, max: 9 })`,
  );
  return { type: 'number', label, step: 1, ...range, default: start };
}

/** A slider with uneven steps, such as 10, 100 and 1000. */
export function stops(
  label: string,
  start: number,
  numbers: readonly number[],
  unit?: string,
): StopsSetting {
  expectForm(Array.isArray(numbers), `stops('Rows', 10, [10, 100, 1000])`);
  return { type: 'stops', label, stops: numbers, default: start, ...(unit && { unit }) };
}

interface ChoiceOf<Key extends string> extends ChoiceSetting {
  readonly options: Readonly<Record<Key, string>>;
}

/** One of a few options. Their keys go into links, and the reader sees their values. */
export function choice<Key extends string>(
  label: string,
  start: NoInfer<Key>,
  options: Readonly<Record<Key, string>>,
): ChoiceOf<Key> {
  expectForm(typeof options === 'object', `choice('Unit', 'g', { g: 'Grams', kg: 'Kilograms' })`);
  return { type: 'choice', label, options, default: start };
}

export type Side = 'before' | 'after';
export type SideSetting = ChoiceOf<Side>;

/** Whether a step of a pipeline runs before the split or after it. It starts before. */
export function sideSetting(label: string): SideSetting {
  return choice(label, 'before', { before: 'Before the split', after: 'After the split' });
}
