import { alike, defineQuestion } from 'honest-score/kit';
import { rbfKernel } from 'honest-score/ml';

const FIRST = [1, 2];

/** A similarity to work out by hand. */
export const question = defineQuestion(
  {
    otherAcross: [[2, 3, 4], 'd', 'The first feature of a made-up row.'],
    otherUp: [[4, 3, 5], 'd', 'Its second feature.'],
    givenGamma: [[0.1, 0.05, 0.08, 0.15], '.2f', 'A made-up gamma.'],
  },
  ({ otherAcross, otherUp, givenGamma: gamma }) => {
    const [across, up] = [otherAcross - FIRST[0], otherUp - FIRST[1]];
    return {
      squaredGap: {
        value: across ** 2 + up ** 2,
        format: 'd',
        how: 'The squared distance between the two rows.',
      },
      ...alike('.2f', {
        similarity: [
          rbfKernel(FIRST, [otherAcross, otherUp], gamma),
          'The similarity of the two rows, at that gamma.',
        ],
        notSquared: [Math.exp(-gamma * Math.hypot(across, up)), 'The same, with a plain distance.'],
        addedFirst: [
          Math.exp(-gamma * (across + up) ** 2),
          'The same, with the differences added before they are squared.',
        ],
      }),
    };
  },
);
