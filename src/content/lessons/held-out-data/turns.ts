import { alike, definePart, slider } from 'honest-score/kit';
import { accuracyScore, take } from 'honest-score/ml';
import { dealBirds, FOLDS, mostSimilar } from './memoriser';

/** Cross-validation with real labels, round by round. */
export const rounds = definePart({
  data: ['penguins'],
  settings: { seed: { type: 'seed', default: 0 } },
  view: {
    fold: slider('Test fold', FOLDS, { min: 1, max: FOLDS }),
  },
  run({ data: { penguins }, settings: { seed } }) {
    const { bills, species, splits } = dealBirds(penguins, seed);
    const folds = splits.map(({ test }) => take(species, test));
    const scores = splits.map(({ train, test }, i) => {
      const answers = test.map((row) => species[mostSimilar(bills[row], bills, train)]);
      return accuracyScore(folds[i], answers);
    });
    return { folds, scores };
  },
  figures: ({ scores }) =>
    alike('.1%', {
      worstFold: [Math.min(...scores), 'The lowest accuracy on one test fold.'],
      bestFold: [Math.max(...scores), 'The highest accuracy on one test fold.'],
    }),
});
