import { alike, definePart } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { scoresIn, withCosts } from './model';
import { BILL, CALL, knownAt } from './stages';

/** Is the gain due to the split, or to having one more column of any kind? */
export const controls = definePart({
  data: ['strikes'],
  settings: { seed: { type: 'seed', default: 0 } },
  run({ data: { strikes }, settings: { seed } }) {
    const damaged = strikes.numbers('damaged');
    const shuffledFolds = ml.stratifiedKFold({ shuffle: true, randomState: seed });
    const score = (X: ml.Frame, cv: ml.Splitter = shuffledFolds): ml.CrossValidation =>
      ml.scoreFrom(
        cv.split(damaged).flatMap((split) => scoresIn([X], damaged, split)),
        damaged.length,
        cv.description,
      );
    const [atCall, finished] = [CALL, BILL].map((moment) => strikes.select(knownAt(moment)));
    const dealtCosts = new ml.RandomState(seed).shuffled(strikes.numbers('repair_cost'));
    return {
      plain: score(atCall),
      dealt: score(withCosts(finished, dealtCosts)),
      graded: score(strikes.select([...knownAt(CALL), 'damage'])),
      // The file is in order of date.
      forwardHonest: score(atCall, ml.timeSeriesSplit()),
      forwardLeaky: score(finished, ml.timeSeriesSplit()),
    };
  },
  figures: ({ dealt, graded, forwardHonest, forwardLeaky }) =>
    alike(
      { format: '.2f' },
      {
        dealt: [dealt, 'Average precision with the costs dealt out to the rows at random.'],
        graded: [graded, 'Average precision with the grade of the damage as a feature.'],
        forwardHonest: [forwardHonest, 'Average precision on later reports, with no costs.', null],
        forwardLeaky: [forwardLeaky, 'Average precision on later reports, with costs.', null],
      },
    ),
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
