import { take, type Label } from './arrays';
import { trainTestSplit, type TrainTestOptions } from './splitters/train-test-split';

/** Rows of numbers, kept together with their targets. */
export interface Examples<Y extends Label = Label> {
  readonly X: number[][];
  readonly y: Y[];
}

export function takeExamples<Y extends Label>(
  { X, y }: Examples<Y>,
  rows: readonly number[],
): Examples<Y> {
  return { X: take(X, rows), y: take(y, rows) };
}

/** `trainTestSplit`, with each part's rows and targets kept together. */
export function splitExamples<Y extends Label>(
  examples: Examples<Y>,
  options?: TrainTestOptions,
): [train: Examples<Y>, test: Examples<Y>] {
  const { train, test } = trainTestSplit(examples.X, examples.y, options);
  return [takeExamples(examples, train), takeExamples(examples, test)];
}
