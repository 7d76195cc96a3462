import type { Label } from './arrays';
import type { Features, Frame, Rows } from './frame';
import type { Split } from './splitters/splitter';

/** A step that changes features. `fit` learns from rows and leaves the transformer as it was. */
export interface Transformer<Fitted extends FittedTransformer = FittedTransformer> {
  fit(X: Features, y?: readonly Label[]): Fitted;
  /** What a pipeline passes on while it is fitted, if that is not just the fitted step's `transform(X)`. */
  trainingOutput?(X: Features, y: readonly Label[]): Frame<number>;
}

/** A step that changes which rows a model learns from. It gives their positions, with any repeats. */
export interface Sampler {
  sample(y: readonly Label[]): number[];
}

export interface FittedTransformer {
  transform(X: Features): Frame<number>;
}

/** A step that predicts a target. `fit` learns from rows and leaves the model as it was. */
export interface Model<Y extends Label = Label, Fitted extends FittedModel<Y> = FittedModel<Y>> {
  fit(X: Features, y: readonly Y[]): Fitted;
  /** For a model that can share work between the splits of one table. Its answers must be those of `alone`. */
  acrossSplits?(table: SplitTable<Y>): SplitPredictor<Y>;
}

/** Gives the predictions for a split's test rows, of a model that is fitted on its training rows. */
export type SplitPredictor<Y extends Label> = (split: Split) => Y[];

export interface SplitTable<Y extends Label> {
  readonly rows: Rows;
  readonly y: readonly Y[];
  readonly splits: readonly Split[];
  /** The plain way, which fits each split by itself. */
  readonly alone: SplitPredictor<Y>;
}

export interface FittedModel<Y extends Label = Label> {
  predict(X: Features): Y[];
}

/** Freezes a fitted object and the lists it has learned, so that nothing can change it later. */
export function frozen<Fitted extends object>(fitted: Fitted): Fitted {
  for (const value of Object.values(fitted)) if (Array.isArray(value)) frozen(value);
  return Object.freeze(fitted);
}
