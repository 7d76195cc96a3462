import { alike, byKey, definePart } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { accuracies, deal } from './lumps';
import { KS, MIDDLE_K, SMALLEST_K } from './sizes';

const DEALS = 100;
const OVER_DEALS = { protocol: `${DEALS} stratified deals into three parts` };

/** The whole choice, repeated, so that easy and hard parts cancel out. */
export const deals = definePart({
  data: ['cancer'],
  settings: { seed: { type: 'seed', default: 0 } },
  run({ data: { cancer }, settings: { seed } }) {
    const outcomes = ml.seedsFrom(seed, DEALS).map((own) => {
      const { training, validation, test } = deal(cancer, own);
      const scores = accuracies(training, validation, KS);
      // A k that is fixed in advance is the control: it meets the same rows, but they do not choose it.
      const ks = [KS[ml.argmax(scores)], MIDDLE_K, SMALLEST_K];
      const tested = accuracies(training, test, ks);
      return ks.map((k, i) => ({ validation: scores[KS.indexOf(k)], test: tested[i] }));
    });
    const [chosen, fixed, one] = [0, 1, 2].map((i) =>
      byKey(['validation', 'test'], (part) => ml.mean(outcomes.map((ks) => ks[i][part]))),
    );
    const drops = outcomes.filter(([winner]) => winner.test < winner.validation).length;
    return { chosen, fixed, one, drops };
  },
  figures: ({ chosen, fixed, one, drops }) => ({
    dealCount: { value: DEALS, format: 'd', how: 'The number of deals.', settings: null },
    drops: { value: drops, format: 'd', how: 'The deals in which the winner’s score fell.' },
    ...alike('.1%', OVER_DEALS, {
      chosenValidation: [chosen.validation, 'Mean validation accuracy of each deal’s winner.'],
      chosenTest: [chosen.test, 'Mean test accuracy of each deal’s winner.'],
      fixedValidation: [fixed.validation, 'Mean validation accuracy with k = 15.'],
      fixedTest: [fixed.test, 'Mean test accuracy with k = 15.'],
      oneValidation: [one.validation, 'Mean validation accuracy with k = 1.'],
      oneTest: [one.test, 'Mean test accuracy with k = 1.'],
    }),
  }),
  claims: ({ chosen, fixed, one }) => ({
    winnerFlatters: {
      statement: 'On average, the winner scores 0.5 to 4 points lower on the test part.',
      holds: chosen.validation - chosen.test > 0.005 && chosen.validation - chosen.test < 0.04,
    },
    fixedIsFair: {
      statement: 'With k fixed at 1 or at 15, the two mean scores are within 1 point.',
      holds: [fixed, one].every(({ validation, test }) => Math.abs(validation - test) < 0.01),
    },
    fixedHoldsUp: {
      statement: 'On the test part, k = 15 scores at least as high as the winner on average.',
      holds: fixed.test >= chosen.test,
    },
    choosingPays: {
      statement: 'On the test part, the winner beats k = 1 by over 2 points on average.',
      holds: chosen.test - one.test > 0.02,
    },
  }),
});
