// Sentences that the page and the report share.
import { formatNumber } from '../../lib/experiment/format';
import { briefly, counted, quoted } from '../../lib/words';
import { bestOf } from '../../lib/workbench/best';
import type { Details } from '../../lib/workbench/details';
import { inSentence, METRICS, taskOf } from '../../lib/workbench/metrics';
import { MODELS } from '../../lib/workbench/models';
import { describeSplits } from '../../lib/workbench/splits';
import { showScore, verdictOn } from '../../lib/workbench/verdict';
import type { Finished } from './work';

export function verdictOf({ plan, results }: Finished): { headline: string; rest: string } {
  const { entries, baseline } = results;
  const [best, metric] = [bestOf(results), METRICS[plan.metric]];
  const { sureness, lead } = verdictOn(plan, results);
  const answer =
    taskOf(plan) === 'numbers' ? 'mean' : metric.needs ? 'classes’ shares' : 'commonest class';
  return {
    headline: `The ${entries.length > 1 ? 'highest ' : ''}${inSentence(metric.label)} is ${showScore(best.mean)}, from ${inSentence(entries.length > 1 ? best.name : MODELS[plan.models[0]].label)}.`,
    rest: [
      sureness,
      `The baseline, which always answers the ${answer}, scores ${showScore(baseline.mean)}.`,
      lead,
      entries.length > 1 &&
        `The best of ${entries.length} scores is optimistic, because it was picked for being high.`,
    ]
      .filter(Boolean)
      .join(' '),
  };
}

export function methodOf({ plan, results, notes }: Finished, fileName: string): string {
  return [
    `Predicts ${quoted(plan.target)} from ${counted(plan.features.length, 'feature')}, on ${counted(results.rows, 'row')} of ${fileName}: ${describeSplits(plan)}.`,
    ...notes,
  ].join(' ');
}

export function heldOut({ name, rows }: Details): string {
  return `These are the answers for ${counted(rows, 'row')}, each given while it was held out, in one round of folds (${inSentence(name)}).`;
}

/** From this share of the rows on, misses on one side are worth a word. */
const ONE_SIDED = 0.8;

export function missesInWords({
  typical,
  most,
  low = 0.5,
}: NonNullable<Details['misses']>): string {
  const share = Math.max(low, 1 - low);
  const lean = ` The prediction is too ${low > 0.5 ? 'low' : 'high'} for ${formatNumber(share, '.0%')} of the rows. Look for a trend that the model has not followed, or a few extreme values that pull it.`;
  return `The mean miss is ${briefly(typical, 3)}, and nine in ten are within ${briefly(most, 3)}.${share >= ONE_SIDED ? lean : ''}`;
}

export const ABOUT_IMPORTANCES =
  'The bars show what this model leans on, not what causes the target. Columns that say the same thing can hide each other.';
