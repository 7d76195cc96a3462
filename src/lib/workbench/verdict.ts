import { formatNumber } from '../experiment/format';
import { bestOf } from './best';
import { differenceOf, intervalOf, type Difference } from './difference';
import { taskOf } from './metrics';
import type { Plan } from './plan';
import type { Results } from './results';

export const showScore = (value: number): string => formatNumber(value, '.3f');

const isAhead = ({ verdict, difference }: Difference): boolean =>
  verdict !== 'cannot tell' && difference > 0;

/** How sure the best score is, and whether it beats the baseline. The page, the report and the command say the same. */
export function verdictOn(plan: Plan, results: Results): { sureness: string; lead: string } {
  const { baseline, testToTrain } = results;
  const best = bestOf(results);
  const interval = intervalOf(best, plan.metric, testToTrain);
  const { verdict } = differenceOf(best, baseline, testToTrain);
  const [rows, isBaseline] = [
    plan.split === 'group' ? 'groups' : 'rows',
    verdict === 'same scores',
  ];
  const cause = isBaseline
    ? `the model does just what the baseline does${taskOf(plan) === 'classes' ? ', and may never answer a rare class' : ''}`
    : 'the task is very easy, the table is very small, or a column gives the answer away';
  return {
    sureness: interval
      ? `On many more ${rows} like these, the score would probably lie between ${interval.map(showScore).join(' and ')} (a 95% interval).`
      : `Every fold has the same score, so there is no interval. A spread of zero is not certainty: it mostly means that ${cause}.`,
    lead: leadOf(results),
  };
}

function leadOf(results: Results): string {
  const { baseline, fixed, testToTrain } = results;
  const best = bestOf(results);
  const { verdict, difference } = differenceOf(best, baseline, testToTrain);
  if (verdict === 'cannot tell')
    return best.scores.every((score, fold) => score > baseline.scores[fold])
      ? 'The model beats the baseline on every fold, but by such different amounts that its lead is not sure.'
      : 'These folds cannot tell the model apart from the baseline.';
  if (difference <= 0) return 'The model does not beat the baseline.';
  // Holding out some groups leaves the others' class the commonest, so even noise can beat this baseline.
  if (fixed && !isAhead(differenceOf(best, fixed, testToTrain)))
    return `The model beats the baseline, but that is easy here, where test rows are unlike training rows. One fixed answer, chosen from all the rows, scores ${showScore(fixed.mean)}, and these folds do not show that the model is better than that.`;
  return 'The model’s lead over the baseline is too large to be luck in the folds.';
}
