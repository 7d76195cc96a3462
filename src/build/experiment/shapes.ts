// A book is built without a type checker, so these catch what the types would have.
import type { Figure, Part } from '../../lib/experiment/define';
import { isFormat } from '../../lib/experiment/format';
import type { Outcome } from '../../lib/experiment/run';
import { describeAllowed, parseSetting } from '../../lib/experiment/setting-text';
import type { Setting, Settings } from '../../lib/experiment/settings';
import { inEnglish } from '../../lib/language/words';
import { suggest } from '../problems';

export interface Fault {
  /** The name whose declaration is at fault. */
  readonly name: string;
  readonly message: string;
  readonly remedy: string;
}

const FIELDS: Record<Setting['type'], readonly string[]> = {
  number: ['label', 'min', 'max', 'step', 'default'],
  stops: ['label', 'stops', 'default'],
  choice: ['label', 'options', 'default'],
  subset: ['label', 'options', 'default'],
  order: ['label', 'default'],
  seed: ['default'],
};

export function faultsOfSettings({ settings, view }: Part): Fault[] {
  return Object.entries({ ...settings, ...view }).flatMap(([name, setting]) => {
    const fault = (message: string, remedy: string): Fault[] => [{ name, message, remedy }];
    if (!Object.hasOwn(FIELDS, setting?.type))
      return fault(
        `The setting "${name}" has no known type.`,
        suggest(String(setting?.type ?? ''), Object.keys(FIELDS), ''),
      );
    const absent = FIELDS[setting.type].find((field) => Reflect.get(setting, field) == null);
    if (absent)
      return fault(
        `The setting "${name}" has no "${absent}".`,
        `A ${setting.type} setting needs: ${FIELDS[setting.type].join(', ')}.`,
      );
    if ((setting.type === 'seed') !== (name === 'seed'))
      return fault(
        `The setting "${name}" is of the type ${setting.type}.`,
        `A part's seed, and only that, is written seed: { type: 'seed', default: 0 }.`,
      );
    if ('options' in setting && Array.isArray(setting.options))
      return fault(
        `The options of "${name}" are a list.`,
        `Give each a key and a label, as in options: { none: 'No scaling' }.`,
      );
    if (setting.type === 'stops' && !Array.isArray(setting.stops))
      return fault(`The stops of "${name}" are not a list.`, 'Write them as in [10, 100, 1000].');
    if (parseSetting(setting, String(setting.default)) !== undefined) return [];
    return fault(
      `The default of the setting "${name}" is ${setting.default}.`,
      `It must be ${describeAllowed(setting, inEnglish.say)}.`,
    );
  });
}

export function faultsOfOutcome(
  part: string,
  { result, figures, claims }: Outcome,
  declared: Settings,
): Fault[] {
  const faults: Fault[] = [];
  for (const [name, { value, format, how, settings }] of Object.entries(figures)) {
    const figure = `The figure "${part}.${name}"`;
    if (typeof value === 'string')
      faults.push({
        name,
        message: `${figure} is the text "${value}", not a number.`,
        remedy: `Give the number itself, without toFixed. Its format does the rounding, as in format: '.2f'.`,
      });
    else if (!Number.isFinite(value))
      faults.push({
        name,
        message: `${figure} is ${value}, not a finite number.`,
        remedy:
          typeof value === 'number'
            ? 'Look for a missing value or a division by zero.'
            : 'Its value must be a number, or what crossValScore gives.',
      });
    if (!isFormat(format))
      faults.push({
        name,
        message: `${figure} has the format "${format}".`,
        remedy: 'Use one like ".3f", ".1%" or "d".',
      });
    if (String(format).endsWith('d') && value !== 0 && Math.abs(value) < 1)
      faults.push({
        name,
        message: `${figure} is a fraction, but its format is for whole numbers.`,
        remedy: 'Use ".1%" or ".3f".',
      });
    if (!how)
      faults.push({
        name,
        message: `${figure} does not say what it is.`,
        remedy: `Add one line for readers, as in how: 'The mean mass of all the birds.'`,
      });
    faults.push(
      ...faultsOfOwnSettings(figure, settings, declared).map((fault) => ({ name, ...fault })),
    );
  }
  for (const [name, claim] of Object.entries(claims)) {
    if (claim?.statement && typeof claim.holds === 'boolean') continue;
    faults.push({
      name,
      message: `The claim "${part}.${name}" is not in the expected form.`,
      remedy: `Write it as { statement: 'Scaling helps.', holds: scaled > unscaled }.`,
    });
  }
  const odd = firstUnplain(result, 'result');
  if (odd)
    faults.push({
      name: part,
      message: `In the part "${part}", ${odd}, which cannot be put into a page.`,
      remedy: 'Return only numbers, text, true, false, null, and arrays and objects of those.',
    });
  return faults;
}

function faultsOfOwnSettings(
  figure: string,
  own: Figure['settings'],
  declared: Settings,
): Omit<Fault, 'name'>[] {
  if (own === undefined || own === null) return [];
  if (typeof own !== 'object' || Array.isArray(own))
    return [
      {
        message: `${figure} does not give its settings by name.`,
        remedy: 'Write them as in settings: { k: 5 }.',
      },
    ];
  return Object.entries(own).flatMap(([name, value]) => {
    if (name === 'seed')
      return {
        message: `${figure} has the seed among its settings.`,
        remedy: `Give it as text, as in seeds: '0 to 9'.`,
      };
    if (!Object.hasOwn(declared, name))
      return {
        message: `${figure} names the setting "${name}", which its part does not have.`,
        remedy: suggest(
          name,
          Object.keys(declared).filter((known) => known !== 'seed'),
          "Declare it in the part's settings or view.",
        ),
      };
    if (value === null) return [];
    const parsed = parseSetting(declared[name], String(value));
    // The text '5' parses as a number too, so the types are compared as well.
    if (parsed !== undefined && typeof parsed === typeof value) return [];
    return {
      message: `${figure} has ${JSON.stringify(value)} for the setting "${name}".`,
      remedy: `It must be ${describeAllowed(declared[name], inEnglish.say)}.`,
    };
  });
}

function firstUnplain(value: unknown, path: string): string | undefined {
  if (typeof value === 'function' || typeof value === 'bigint')
    return `${path} is a ${typeof value}`;
  if (typeof value !== 'object' || value === null) return undefined;
  if (!Array.isArray(value) && value.constructor && value.constructor !== Object)
    return `${path} is a ${value.constructor.name.length > 2 ? value.constructor.name : 'class instance'}`;
  for (const [key, item] of Object.entries(value)) {
    const found = typeof item === 'number' ? undefined : firstUnplain(item, `${path}.${key}`);
    if (found) return found;
  }
  return undefined;
}
