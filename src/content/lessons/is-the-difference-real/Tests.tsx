import { sceneLab } from 'honest-score/kit';
import { showEnd, showP, verdictOf } from './digits';
import { leadsOf } from './names';
import { intervals, pile, sameWines } from './wine-pictures';
import type { tests } from './wines';

export default sceneLab<typeof tests>(({ values, result, shows }) => {
  const { picture, test, contrast } = values;
  const steps = result[contrast].flatMap(({ splits, [test]: found }) =>
    found ? [{ splits, ...found }] : [],
  );
  const soFar = steps.filter(({ splits }) => splits <= values.splits);
  const [now] = soFar.slice(-1);
  const scene = {
    title: 'Is the lead on the wines real?',
    description:
      'Intervals for A’s average lead. More splits keep narrowing the plain ones, but not the corrected one.',
    rows: () =>
      steps.map(({ splits: Splits, t, df, p, interval }) => {
        const [From, To] = interval.map(showEnd);
        return { Splits, t: t.toFixed(2), df: Math.round(df), p: showP(p), From, To };
      }),
  };
  const wines = result.about.rowCount;
  if (picture === 'wines')
    return {
      ...scene,
      ...sameWines(result.tested, wines),
      sentence: `Every split uses the same ${wines} wines.`,
    };
  const sentence = now ? verdictOf(test, now.interval) : 'Every split gave the same lead.';
  // With no scaling, the lead lies far beyond the other pictures' axes.
  if (!now || picture === 'intervals' || contrast === 'unscaled')
    return { ...scene, ...intervals(soFar, contrast === 'unscaled'), sentence };

  const leads = leadsOf(result.right, result.half, now.splits);
  return { ...scene, ...pile(leads, now), sentence: shows('interval') && sentence };
});
