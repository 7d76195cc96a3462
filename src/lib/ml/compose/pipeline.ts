import { take, type Label } from '../arrays';
import { checkEstimator } from '../checks';
import {
  frozen,
  type FittedModel,
  type FittedTransformer,
  type Model,
  type Sampler,
  type Transformer,
} from '../estimator';
import { takeRows, type Features } from '../frame';

export interface FittedPipeline<
  Y extends Label,
  Fitted extends FittedModel<Y>,
> extends FittedModel<Y> {
  /** The fitted transformers, in order. */
  readonly steps: readonly FittedTransformer[];
  /** The fitted model at the end. */
  readonly model: Fitted;
}

/**
 * Joins transformers and a final model into one model. Fitting it fits every step on the same
 * rows, so no step can see the rows that are held back. A `null` step is skipped.
 */
export function makePipeline<Y extends Label, Fitted extends FittedModel<Y>>(
  ...parts: [...(Transformer | Sampler | null)[], Model<Y, Fitted>]
): Model<Y, FittedPipeline<Y, Fitted>> {
  parts.forEach(
    (part, i) =>
      part === null ||
      'sample' in Object(part) ||
      checkEstimator(`Step ${i + 1} of the pipeline`, part),
  );
  const early = parts.slice(0, -1).filter((part) => part !== null) as (Transformer | Sampler)[];
  const finalModel = parts.at(-1) as Model<Y, Fitted>;
  return {
    fit(X, y) {
      let [features, targets] = [X, y];
      const steps: FittedTransformer[] = [];
      for (const part of early) {
        if ('sample' in part) {
          const rows = part.sample(targets);
          [features, targets] = [takeRows(features, rows), take(targets, rows)];
        } else {
          const step = part.fit(features, targets);
          features = part.trainingOutput?.(features, targets) ?? step.transform(features);
          steps.push(step);
        }
      }
      const model = finalModel.fit(features, targets);
      return frozen<FittedPipeline<Y, Fitted>>({
        steps,
        model,
        predict: (later) =>
          model.predict(steps.reduce<Features>((rows, step) => step.transform(rows), later)),
      });
    },
    // A step is fitted afresh in each split, and then no two splits have the same rows.
    acrossSplits: (table) =>
      (early.length === 0 && finalModel.acrossSplits?.(table)) || table.alone,
  };
}
