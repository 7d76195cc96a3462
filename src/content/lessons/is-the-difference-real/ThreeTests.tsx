import { sceneLab } from 'honest-score/kit';
import { showEnd, showP } from './digits';
import { covers, TESTS } from './names';
import { intervals, pile, sameWines } from './wine-pictures';
import type { tests } from './wines';

export default sceneLab<typeof tests>(({ values, result, shows }) => {
  const { picture, test, contrast } = values;
  const steps = result[contrast].flatMap(({ splits, sd, corrected, [test]: found }) =>
    found ? [{ splits, sd, corrected, ...found }] : [],
  );
  const soFar = steps.filter(({ splits }) => splits <= values.splits);
  const [now] = soFar.slice(-1);
  const scene = {
    title: 'Is the lead on the wines real?',
    description:
      'The leads of many splits, and intervals for their average. More splits narrow an ordinary t-test’s interval, but not the corrected one.',
    rows: () =>
      steps.map(({ splits: Splits, t, df, p, interval }) => {
        const [From, To] = interval.map(showEnd);
        return { Splits, t: t.toFixed(2), df: Math.round(df), p: showP(p), From, To };
      }),
    ...intervals(soFar, contrast === 'unscaled'),
  };
  if (picture === 'wines') return { ...scene, ...sameWines(result.tested, result.about.rowCount) };
  if (!now?.corrected) return { ...scene, sentence: 'Every split gave the same lead.' };

  const shown = shows('chosen') ? now : now.corrected;
  const verdict = covers(shown.interval, 0) ? 'includes' : 'leaves out';
  const range = `${shows('chosen') ? TESTS[test] : 'Corrected'} interval: ${shown.interval.map(showEnd).join(' to ')}. It ${verdict} zero.`;
  // With no scaling, the lead lies far beyond the pile's axis.
  if (picture === 'intervals' || contrast === 'unscaled') return { ...scene, sentence: range };

  const [a, b] = result.right;
  const leads = a.slice(0, now.splits).map((right, i) => (100 * (right - b[i])) / result.half);
  const [splits, sd] = [now.splits.toLocaleString('en'), now.sd.toFixed(2)];
  function sentence(): string {
    if (shows('range')) return range;
    if (shows('chosen'))
      return `Paired: SE = ${sd} ÷ √${splits} = ${now.standardError.toFixed(2)} points.`;
    if (shows('sd')) return `The SD is ${sd} points. So we take ${sd} as the SE.`;
    return `Over ${splits} splits, the average lead is ${showEnd(now.difference)} points.`;
  }
  return {
    ...scene,
    ...pile(
      leads,
      now.sd,
      [
        ['Corrected', now.corrected],
        [TESTS[test], now],
      ],
      picture === 'zoom' ? 0.6 : 6.5,
    ),
    panels: { range: null },
    sentence: sentence(),
    onlyInSteps: test === 'corrected' ? ['sd', 'chosen'] : ['sd'],
  };
});
