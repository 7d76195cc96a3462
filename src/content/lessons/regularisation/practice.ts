import { alike, defineQuestion } from 'honest-score/kit';

/** A made-up model, whose penalised loss the reader works out by hand. */
export const practice = defineQuestion(
  {
    oneWeight: [[3, 2, 5, 6], 'd', 'A made-up weight.'],
    otherWeight: [[-4, -1, -3], 'd', 'Another made-up weight.'],
    missesSum: [[20, 12, 30, 45], 'd', 'A made-up sum of squared misses.'],
    givenAlpha: [[2, 3, 4], 'd', 'A made-up alpha.'],
  },
  ({ oneWeight: one, otherWeight: other, missesSum: misses, givenAlpha: alpha }) => {
    const squares = one ** 2 + other ** 2;
    return alike('d', {
      squares: [squares, 'The sum of the squared weights.'],
      penalised: [misses + alpha * squares, 'The squared misses, plus alpha times that sum.'],
      noAlpha: [misses + squares, 'The loss if alpha is left out.'],
      notSquared: [
        misses + alpha * (Math.abs(one) + Math.abs(other)),
        'The loss with no squaring.',
      ],
      addedFirst: [misses + alpha * (one + other) ** 2, 'The loss if the weights are added first.'],
    });
  },
);
