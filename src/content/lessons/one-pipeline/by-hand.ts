// Cleaning as it is often written: a function that works everything out from the rows that it is given.
import * as ml from 'honest-score/ml';
import type { Rows } from './pipeline';
import { fillAndScale, type Report, type SpeedSummary } from './reports';

/** The columns whose cleaning is worked out afresh from each batch. The others keep the training part's. */
export type Forgotten = readonly ('speed' | 'size')[];

export function summariseSpeeds(reports: readonly Report[]): SpeedSummary {
  const known = reports.flatMap(({ speed }) => speed ?? []);
  const median = known.length > 0 ? ml.median(known) : 0;
  const filled = reports.map(({ speed }) => speed ?? median);
  return { median, mean: ml.mean(filled), sd: ml.standardDeviation(filled) };
}

/** The sizes that these reports have, in alphabetical order. A size's place in the list is its code. */
function sizesIn(reports: readonly Report[]): string[] {
  return ml.sortedUnique(ml.pluck(reports, 'size'));
}

/** Fits the model on cleaned rows. Gives a function from a batch of new reports to their risks. */
export function fitByHand(
  { reports, damaged }: Rows,
  forgotten: Forgotten,
): (batch: readonly Report[]) => number[] {
  // The phases are always kept. Otherwise the number of columns would change, and the model would refuse them.
  const phases = ml.sortedUnique(ml.pluck(reports, 'phase'));
  const [keptSpeeds, keptSizes] = [summariseSpeeds(reports), sizesIn(reports)];

  function clean(batch: readonly Report[]): number[][] {
    const speeds = forgotten.includes('speed') ? summariseSpeeds(batch) : keptSpeeds;
    const sizes = forgotten.includes('size') ? sizesIn(batch) : keptSizes;
    return batch.map(({ speed, size, phase }) => [
      fillAndScale(speed, speeds),
      sizes.indexOf(size),
      ...phases.map((name) => Number(name === phase)),
    ]);
  }

  const model = ml.linearRegression().fit(clean(reports), damaged);
  return (batch) => model.predict(clean(batch));
}

export function inBatches(reports: readonly Report[], size: number): Report[][] {
  const count = Math.ceil(reports.length / size);
  return ml.range(count).map((batch) => reports.slice(batch * size, (batch + 1) * size));
}
