import { sceneLab } from 'honest-score/kit';
import { showEnd, showP } from './digits';
import { covers } from './names';
import { chance, intervals, sameWines } from './wine-pictures';
import type { tests } from './wines';

/** This many splits are drawn as dots. */
const DRAWN = 15;

export default sceneLab<typeof tests>(({ id, values, result, shows }) => {
  const steps = result[values.contrast].flatMap(({ splits, [values.test]: found }) =>
    found ? [{ splits, ...found }] : [],
  );
  const soFar = steps.filter(({ splits }) => splits <= values.splits);
  const [now] = soFar.slice(-1);
  // Free play shows every layer, and no step has both of these.
  const isFree = shows('strips') && shows('bell');
  const isFar = values.contrast === 'unscaled';
  const scene = {
    title: id === 'verdict' ? 'The corrected test on the wines' : 'Is the lead on the wines real?',
    description:
      'The average lead, against what chance could give. More splits narrow an ordinary test’s interval, but not the corrected one.',
    rows: () =>
      steps.map(({ splits: Splits, t, df, p, interval }) => {
        const [From, To] = interval.map(showEnd);
        return { Splits, t: t.toFixed(2), df: Math.round(df), p: showP(p), From, To };
      }),
    ...intervals(soFar, isFar),
  };
  if (!now) return { ...scene, sentence: 'Every split gave the same lead, so there is no answer.' };
  if (shows('strips') && !isFree)
    return { ...scene, ...sameWines(result.tested, result.about.rowCount) };

  const p = `p\u00a0${now.p < 0.001 ? 'is' : '='}\u00a0${showP(now.p)}`;
  const verdict = covers(now.interval, 0) ? 'holds zero' : 'leaves out zero';
  const range = `The interval is ${now.interval.map(showEnd).join(' to ')}. It ${verdict}`;
  const sentence = `${range}, and ${p}.`;
  // With no scaling, the lead lies far beyond the bell's axis.
  if (isFree && (isFar || values.picture === 'intervals')) return { ...scene, sentence };

  const [a, b] = result.right;
  const leads = a.slice(0, DRAWN).map((right, i) => (100 * (right - b[i])) / result.half);
  const lead = `Over ${now.splits.toLocaleString('en')} splits, our average lead is ${showEnd(now.difference)} points.`;
  return {
    ...scene,
    ...chance(leads, now, shows('zoom') && !isFree ? 0.4 : undefined),
    sentence: isFree ? sentence : shows('interval') ? `${range}.` : lead,
    onlyInSteps: values.picture === 'bell' ? ['leads', 'zoom'] : ['bell', 'tails', 'zoom'],
  };
});
