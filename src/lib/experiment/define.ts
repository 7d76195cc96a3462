import type { CrossValidation } from '../ml/cross-validation';
import type { Table } from '../table/table';
import type { Format } from './format';
import type { Work } from './long-part';
import type { Classify, RegionPlane } from './regions';
import type { Settings, SettingValue, Values } from './settings';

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
