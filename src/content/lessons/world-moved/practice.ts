import { alike, defineQuestion } from 'honest-score/kit';

/** A made-up test for faulty parts, for the reader to move by hand. */
export const practice = defineQuestion(
  {
    onFaulty: [[60, 50, 70], 'd', 'The faulty parts in 100 that a made-up camera gets right.'],
    onGood: [[95, 90, 98], 'd', 'The good parts in 100 that it gets right.'],
    faultyBefore: [[10, 5], 'd', 'The faulty parts in 100, in its first factory.'],
    faultyAfter: [[40, 20, 30], 'd', 'The faulty parts in 100, in the next.'],
  },
  ({ onFaulty, onGood, faultyBefore, faultyAfter }) => {
    const accuracyAt = (faulty: number): number =>
      (faulty * onFaulty + (100 - faulty) * onGood) / 100 ** 2;
    return {
      ...alike('d', { goodAfter: [100 - faultyAfter, 'The good parts in 100, in the next.'] }),
      ...alike('.1%', {
        newFactory: [accuracyAt(faultyAfter), 'Accuracy in the next factory.'],
        oldFactory: [accuracyAt(faultyBefore), 'Accuracy in the first factory.'],
        swapped: [accuracyAt(100 - faultyAfter), 'Accuracy with the two shares swapped.'],
        evenMix: [accuracyAt(50), 'Accuracy when half are faulty.'],
      }),
    };
  },
);
