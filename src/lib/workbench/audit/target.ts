import { formatNumber } from '../../experiment/format';
import { positionsByLabel, type Label } from '../../ml/arrays';
import type { ReadTable } from '../../table/reading';
import { quoted } from '../../words';
import { taskOf } from '../metrics';
import { columnNamed, type Plan } from '../plan';
import { runsIn } from '../profile';
import { MOST_CLASSES } from '../plan-checks';
import type { Check } from './finding';

function targetsOf(table: ReadTable, { target }: Plan): Label[] {
  return columnNamed(table, target).values.filter((value) => value !== null);
}

interface Share {
  readonly name: string;
  readonly share: number;
}

/** The commonest class and the rarest, if one has three times the rows of the other. */
export function imbalanceIn(
  table: ReadTable,
  plan: Plan,
): { common: Share; rare: Share; classCount: number } | undefined {
  if (taskOf(plan) === 'numbers') return undefined;
  const y = targetsOf(table, plan);
  const classes = [...positionsByLabel(y)]
    .map(([label, { length }]) => ({ name: String(label), share: length / y.length, length }))
    .sort((a, b) => b.length - a.length);
  if (classes.length < 2 || classes.length > Math.min(MOST_CLASSES, y.length / 2)) return undefined;
  const [common, rare] = [classes[0], classes[classes.length - 1]];
  return common.length < 3 * rare.length ? undefined : { common, rare, classCount: classes.length };
}

export const findImbalance: Check = (table, plan) => {
  const { common, rare } = imbalanceIn(table, plan) ?? {};
  if (!common || !rare) return [];
  const share = (one: Share): string => `${quoted(one.name)} has ${formatNumber(one.share, '.1%')}`;
  return [
    {
      kind: 'imbalance',
      isSettled: plan.metric !== 'accuracy',
      title: `The classes are unbalanced: ${share(common)} of the rows, and ${share(rare)}.`,
      explanation:
        'Accuracy can be high while a rare class is never found. Compare with the baseline, or use balanced accuracy, in which each class counts the same.',
      remedies:
        plan.metric === 'accuracy'
          ? [{ label: 'Use balanced accuracy', plan: { metric: 'balanced_accuracy' } }]
          : [],
    },
  ];
};

export const findSorting: Check = (table, plan) => {
  const y = targetsOf(table, plan);
  const distinct = new Set(y).size;
  const isInOrder = (sign: number): boolean =>
    y.every((value, row) => row === 0 || sign * (Number(value) - Number(y[row - 1])) >= 0);
  const isSorted =
    taskOf(plan) === 'numbers'
      ? isInOrder(1) || isInOrder(-1)
      : runsIn(y) === distinct && y.length >= 3 * distinct;
  if (!isSorted || distinct < 2 || y.length < 10) return [];
  return [
    {
      kind: 'sorted',
      isSettled: plan.split === 'random',
      title: `The rows are sorted by the target, ${quoted(plan.target)}.`,
      explanation: `Folds cut in file order would test on answers that the model has hardly seen, and a row number would give the answer away.${plan.split === 'random' ? ' The folds here are shuffled, so the order does no harm.' : ''}`,
    },
  ];
};
