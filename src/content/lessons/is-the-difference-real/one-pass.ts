import { alike, choice, definePart } from 'honest-score/kit';
import { stratifiedKFold } from 'honest-score/ml';
import { mistakeFinder, type Way } from './three-ways';
import { isClear, leadFrom, rowsWon } from './lead';

/** One cross-validation, which tests each wine once. */
export const once = definePart({
  data: ['wine'],
  settings: { seed: { type: 'seed', default: 0 } },
  view: { contrast: choice('B against', 'own', { own: 'A', unscaled: 'C: no scaling' }) },
  run({ data: { wine }, settings }) {
    const folds = stratifiedKFold({ nSplits: 2, shuffle: true, randomState: settings.seed });
    const splits = folds.split(wine.categories('target'));
    const rounds = splits.map(mistakeFinder(wine, splits));
    const wrong = (way: Way): number[] => rounds.flatMap((round) => round[way]);
    return {
      own: rowsWon(wrong('own'), wrong('together')),
      unscaled: rowsWon(wrong('unscaled'), wrong('together')),
      about: { rowCount: wine.rowCount, protocol: folds.description },
    };
  },
  figures({ own, unscaled, about }) {
    const [small, large] = [own, unscaled].map(leadFrom);
    const raw = { contrast: 'unscaled' };
    return alike('d', about, {
      a: [small.wins[0], 'The wines that only scaling separately gets right.'],
      b: [small.wins[1], 'The wines that only scaling together gets right.'],
      rawC: [large.wins[0], 'The wines that only the unscaled model gets right.', raw],
      rawB: [large.wins[1], 'The wines that only the scaled model gets right.', raw],
    });
  },
  claims: ({ own, unscaled }) => ({
    cannotTell: {
      statement: 'Between the two ways to scale, the lead is within two standard errors of zero.',
      holds: !isClear(leadFrom(own)),
    },
    scalingWins: {
      statement: 'Scaling leads no scaling by more than two standard errors.',
      holds: isClear(leadFrom(unscaled)) && leadFrom(unscaled).lead < 0,
    },
  }),
});
