/** A number in a range. Links and drags are held to `step`. */
export interface NumberSetting {
  readonly type: 'number';
  readonly label: string;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly default: number;
  readonly unit?: string;
}

/** One of a list of numbers, for a slider with uneven steps such as 10, 100, 1000. */
export interface StopsSetting {
  readonly type: 'stops';
  readonly label: string;
  readonly stops: readonly number[];
  readonly default: number;
  readonly unit?: string;
}

/** One or more of some options. A value lists its keys in the order of `options`. */
export interface SubsetSetting {
  readonly type: 'subset';
  readonly label: string;
  readonly options: Readonly<Record<string, string>>;
  readonly default: readonly string[];
}

/** One of a few options. The keys go into links; the values are what the reader sees. */
export interface ChoiceSetting {
  readonly type: 'choice';
  readonly label: string;
  readonly options: Readonly<Record<string, string>>;
  readonly default: string;
}

/** The items of `default`, in any order. */
export interface OrderSetting {
  readonly type: 'order';
  readonly label: string;
  readonly default: readonly string[];
}

/** The seed of the part's shuffles. It must be named `seed`, and gives the lab its Reshuffle button. */
export interface SeedSetting {
  readonly type: 'seed';
  /** The words on the button, if not "Reshuffle". */
  readonly label?: string;
  readonly default: number;
}

export type Setting =
  NumberSetting | StopsSetting | ChoiceSetting | SubsetSetting | OrderSetting | SeedSetting;
export type Settings = Readonly<Record<string, Setting>>;
export type SettingValue = number | string | readonly string[];

export type ValueOf<S extends Setting> = S extends ChoiceSetting
  ? keyof S['options'] & string
  : S extends OrderSetting
    ? readonly S['default'][number][]
    : S extends SubsetSetting
      ? readonly (keyof S['options'] & string)[]
      : number;

export type Values<S extends Settings = Settings> = {
  readonly [Name in keyof S]: ValueOf<S[Name]>;
};

export const LARGEST_SEED = 2 ** 32 - 1;

export function defaultsOf(settings: Settings): Values {
  return Object.fromEntries(
    Object.entries(settings).map(([name, setting]) => [name, setting.default]),
  );
}

/** The nearest value that the setting allows. */
export function snap({ min, max, step }: NumberSetting, value: number): number {
  const stepped = min + Math.round((value - min) / step) * step;
  // Rounding turns 0.30000000000000004 back into 0.3.
  return Math.min(max, Math.max(min, Number(stepped.toPrecision(12))));
}

export function nextSeed(seed: number): number {
  return seed === LARGEST_SEED ? 0 : seed + 1;
}
