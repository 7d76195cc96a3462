import { alike, defineQuestion } from 'honest-score/kit';

/** A similarity to work out by hand. */
export const question = defineQuestion(
  {
    otherAcross: [[2, 3, 4], 'd', 'The first feature of a made-up row.'],
    otherUp: [[4, 3, 5], 'd', 'Its second feature.'],
    givenGamma: [[0.1, 0.05, 0.08, 0.15], '.2f', 'A made-up gamma.'],
  },
  ({ otherAcross, otherUp, givenGamma: gamma }) => {
    const [across, up] = [otherAcross - 1, otherUp - 2];
    const squared = across ** 2 + up ** 2;
    return {
      squaredGap: { value: squared, format: 'd', how: 'The squared distance from (1, 2).' },
      ...alike('.2f', {
        similarity: [Math.exp(-gamma * squared), 'The similarity of the two rows, at that gamma.'],
        notSquared: [Math.exp(-gamma * Math.hypot(across, up)), 'The same, with a plain distance.'],
        addedFirst: [Math.exp(-gamma * (across + up) ** 2), 'The same, adding before squaring.'],
      }),
    };
  },
);
