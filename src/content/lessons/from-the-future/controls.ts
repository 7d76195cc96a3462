import { alike, definePart } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { foldsFor, scoresIn, withCosts } from './model';
import { BILL, CALL, knownAt } from './stages';

/** Is the gain due to the split, or to having one more column of any kind? */
export const controls = definePart({
  data: ['strikes'],
  settings: { seed: { type: 'seed', default: 0 } },
  run({ data: { strikes }, settings: { seed } }) {
    const damaged = strikes.numbers('damaged');
    const score = (X: ml.Frame, cv = foldsFor(seed)): ml.CrossValidation =>
      ml.scoreSplits(cv, damaged, (split) => scoresIn([X], damaged, split)[0]);
    const [atCall, finished] = [CALL, BILL].map((moment) => strikes.select(knownAt(moment)));
    const dealtCosts = new ml.RandomState(seed).shuffled(strikes.numbers('repair_cost'));
    const [plain, dealt] = [score(atCall), score(withCosts(finished, dealtCosts))];
    const graded = score(strikes.select([...knownAt(CALL), 'damage']));
    // The file is in order of date.
    const forward = [atCall, finished].map((X) => score(X, ml.timeSeriesSplit()));
    return { plain, dealt, graded, forwardHonest: forward[0], forwardLeaky: forward[1] };
  },
  figures: ({ dealt, graded, forwardHonest, forwardLeaky }) =>
    alike('.2f', {
      dealt: [dealt, 'Average precision with the costs dealt out to the rows at random.'],
      graded: [graded, 'Average precision with the grade of the damage as a feature.'],
      forwardHonest: [forwardHonest, 'Average precision on later reports, with no costs.', null],
      forwardLeaky: [forwardLeaky, 'Average precision on later reports, with costs.', null],
    }),
  claims: ({ plain, dealt, forwardHonest, forwardLeaky }) => ({
    dealtAddsNothing: {
      statement: 'Costs that are dealt out at random change the score by under 0.02.',
      holds: Math.abs(dealt.mean - plain.mean) < 0.02,
    },
    survivesForwardFolds: {
      statement: 'With forward folds, the repair cost still adds over 0.05.',
      holds: forwardLeaky.mean - forwardHonest.mean > 0.05,
    },
  }),
});
