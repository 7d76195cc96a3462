import { mapValues } from '../map-values';
import type { CrossValidation } from '../ml/cross-validation';
import type { Table } from '../table/table';
import type { Format } from './format';
import type { Work } from './long-part';
import type { Classify, RegionPlane } from './regions';
import type { Setting, Settings, SettingValue, Values } from './settings';

/** A named number that prose can show. */
export interface Figure {
  /** A number, or a cross-validated score, which brings its folds, rows and protocol with it. */
  readonly value: number | CrossValidation;
  readonly format: Format;
  /** One line that says what the number is. */
  readonly how: string;
  /** Shown after the number, as in "477 g". */
  readonly unit?: string;
  /** How the rows were split, for a plain number that depends on a split. */
  readonly protocol?: string;
  /** The seeds behind it, as in "0 to 9", if they are not just the part's own. */
  readonly seeds?: string;
  /** How many rows a plain number was computed from. */
  readonly rowCount?: number;
  /**
   * The settings that it was computed at, for its card. Name those that differ from the part's
   * defaults, and any view settings that it belongs to. `null` marks a setting that plays no part
   * in it; `settings: null` says so of them all, the seed included.
   */
  readonly settings?: Readonly<Record<string, SettingValue | null>> | null;
}

/** A statement about a result. A lesson that rests on a false one does not build. */
export interface Claim {
  readonly statement: string;
  readonly holds: boolean;
  /** It is true of the published shuffle, but not of every other. The page tells the reader so. */
  readonly thisShuffleOnly?: boolean;
}

export interface PartInput<Data extends string = string, S extends Settings = Settings> {
  readonly data: Readonly<Record<Data, Table>>;
  readonly settings: Values<S>;
}

/** One computation of an experiment: a pure function from data and settings to a result. */
export interface Part<
  Data extends string = string,
  S extends Settings = Settings,
  View extends Settings = Settings,
  Result = unknown,
> {
  /** The data sets it reads, by their names in `datasets.yaml`. */
  readonly data?: readonly Data[];
  /** What the computation depends on. The prose shows the result at the defaults. */
  readonly settings?: S;
  /** What only the lab's picture depends on. Changing one reruns nothing. */
  readonly view?: View;
  /** The result must be plain data that survives JSON: it travels between threads and into the page. */
  run(input: PartInput<Data, S>): Result;
  /** A scene shades the model's answers over this plane, as its layer "regions". A worker does that. */
  readonly regions?: RegionPlane & {
    classifier(input: PartInput<Data, S & View>): Classify;
  };
  /** Set by `defineLongPart`. */
  readonly work?: Work<PartInput<Data, S>>;
  figures?(result: Result): Readonly<Record<string, Figure>>;
  claims?(result: Result): Readonly<Record<string, Claim>>;
}

export type Experiment = Readonly<Record<string, Part>>;
export type ResultOf<P extends Part> = ReturnType<P['run']>;
export type SettingsOf<P extends Part> = NonNullable<P['settings']> & NonNullable<P['view']>;

export type NoSettings = Record<never, never>;

/** Declares a part. It returns its argument; its job is to work out the types. */
export function definePart<
  Result,
  const Data extends string = never,
  const S extends Settings = NoSettings,
  const View extends Settings = NoSettings,
>(part: Part<Data, S, View, Result>): Part<Data, S, View, Result> {
  return part;
}

/** Gives a lesson's parts their names. An `experiment.ts` exports this as its default. */
export function defineExperiment(parts: Experiment): Experiment {
  return parts;
}

/** Gives a part's computation again, `at` other defaults, with figures and claims of its own. */
export function repeatPart<P extends Part>(
  part: P,
  { at, figures, claims }: Pick<P, 'figures' | 'claims'> & { readonly at: Partial<Values> },
): Part {
  const settings = { ...part.settings };
  for (const [name, start] of Object.entries(at)) {
    if (!(name in settings))
      throw new Error(
        `repeatPart cannot change "${name}". The part’s settings are: ${Object.keys(settings).join(', ')}.`,
      );
    settings[name] = { ...settings[name], default: start } as Setting;
  }
  return { ...part, settings, figures, claims, regions: undefined };
}

/** A format, which may be followed by a unit, as in ".1f mm". */
type FormatAndUnit = Format | `${Format} ${string}`;
type Shared = Omit<Figure, 'value' | 'how' | 'format'>;
type Brief = readonly [value: Figure['value'], how: string, settings?: Figure['settings']];
type Briefs = Readonly<Record<string, Brief>>;

/** Figures that share a format, and if wanted other fields. Each gives only its value and its `how`. */
export function alike(
  formatAndUnit: FormatAndUnit,
  ...rest: [figures: Briefs] | [shared: Shared, figures: Briefs]
): Record<string, Figure> {
  const [shared, figures] = rest.length === 2 ? rest : [{} as Shared, rest[0]];
  const [format, unit] = formatAndUnit.split(/ (.*)/) as [Format, string?];
  return mapValues(figures, ([value, how, settings = shared.settings]) => ({
    value,
    how,
    format,
    unit,
    ...shared,
    settings,
  }));
}
