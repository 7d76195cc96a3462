// The choices that a careful person would make before trying anything, each with its reason.
import { formatNumber } from '../experiment/format';
import { sortedUnique } from '../ml/arrays';
import type { ReadColumn, ReadTable } from '../table/reading';
import { counted, listed, quoted } from '../words';
import { imbalanceIn } from './audit/target';
import { poolFor } from './cost';
import { inSentence, METRICS, taskOf, type MetricName, type Task } from './metrics';
import { MODELS } from './models';
import { columnNamed, type Plan } from './plan';
import { countsOf, isDate, profileOf, uselessAs } from './profile';
import type { Reason } from './reasons';
import { describeGroups, groupingsIn } from './subjects';

type Rule = (table: ReadTable, plan: Plan) => Reason[];

/** Shuffles are cut down to take about this long. */
export const QUICK_SECONDS = 10;

export function taskReason(target: ReadColumn, task: Task): Reason {
  const values = counted(profileOf(target).distinct, 'value');
  const classes = (): string =>
    listed(
      sortedUnique(target.values.filter((value) => value !== null)).map((label) =>
        quoted(String(label)),
      ),
    );
  return {
    choice: `Predict ${quoted(target.name)} as a ${task === 'classes' ? 'class' : 'number'}`,
    why:
      task === 'numbers'
        ? `It is an amount, with ${values}.`
        : target.type === 'category'
          ? `It is text, with ${values}: ${classes()}.`
          : `It has only ${values}, all whole numbers.`,
    lesson: task === 'classes' ? 'read-the-table' : 'categories-and-scaling',
    task,
  };
}

const chooseSplit: Rule = (table, plan) => {
  const target = columnNamed(table, plan.target);
  // A row with no group or no date cannot be placed, and would be dropped.
  const isFull = (present: number): boolean => present >= 0.95 * table.lines.length;
  const subject = groupingsIn(table, plan).find(({ isSubject, rows }) => isSubject && isFull(rows));
  const date = table.columns.find((column) => {
    const { present, distinct } = profileOf(column);
    const isBirth = /birth|born|\bdob\b/i.test(column.name);
    return column !== target && isDate(column) && !isBirth && isFull(present) && distinct >= 12;
  });
  if (subject)
    return [
      {
        plan: { split: 'group', by: subject.name },
        without: [subject.name],
        choice: `Keep each ${quoted(subject.name)} on one side of a split`,
        why: `Rows share a subject, which a model could recognise: ${describeGroups(subject)}.`,
        lesson: 'groups',
      },
    ];
  if (date)
    return [
      {
        plan: { split: 'time', by: date.name },
        without: [date.name],
        choice: `Split in the order of ${quoted(date.name)}`,
        why: 'A model is then tested only on rows that come after those it learned from.',
        lesson: 'time',
      },
    ];
  return [
    {
      choice: 'Split at random',
      why: 'No column was found that ties rows to one subject, or puts them all in order of time.',
      lesson: 'split-lottery',
      plan: { split: 'random' },
    },
  ];
};

const USELESS = {
  IDs: ['An ID says nothing about a new row, and its order can give the answer away.', 'leak-hunt'],
  text: [
    'Names and free text hardly repeat, so a model could only memorise them.',
    'target-encoding',
  ],
  dates: ['As categories, dates would each get a column that no later row has.', 'time'],
  constant: ['The value is the same in every row.', 'read-the-table'],
  empty: ['Hardly any row has a value, so it may be a note beside the table.', 'missing-values'],
} as const;

const leaveOut: Rule = (table, plan) =>
  Object.entries(USELESS).flatMap(([kind, [why, lesson]]) => {
    const without = plan.features.filter((name) => uselessAs(columnNamed(table, name)) === kind);
    const choice = `Leave out ${listed(without.map(quoted))}`;
    return without.length > 0 ? { choice, why, lesson, without } : [];
  });

const fillGaps: Rule = (table, plan) => {
  const features = plan.features.map((name) => columnNamed(table, name));
  const gappy = table.lines.filter((_, row) => features.some(({ values }) => values[row] === null));
  if (gappy.length === 0) return [];
  return [
    {
      choice: 'Fill the gaps, inside each fold',
      why: `Dropping every row with a gap would lose ${formatNumber(gappy.length, ',d')} of ${counted(table.lines.length, 'row')}.`,
      lesson: 'missing-values',
      plan: { missing: 'fill' },
    },
  ];
};

const poolRare: Rule = (table, plan) => {
  const pool = poolFor(Math.min(table.lines.length, plan.sample ?? Infinity));
  const names = plan.features.filter((name) => {
    const { type, order, values } = columnNamed(table, name);
    const sizes = type === 'category' && !order ? [...countsOf(values).values()] : [];
    return sizes.filter((size) => size < pool).length > 2;
  });
  if (names.length === 0) return [];
  return [
    {
      choice: `Pool the categories with fewer than ${counted(pool, 'training row')}`,
      why: `Many in ${listed(names.map(quoted))} are too rare to learn from.`,
      lesson: 'target-encoding',
      plan: { pool },
    },
  ];
};

const chooseModel: Rule = (_, plan) => {
  const model = taskOf(plan) === 'classes' ? 'logistic' : 'ridge';
  return [
    {
      choice: `Start with ${inSentence(MODELS[model].label)}`,
      why: 'It is quick and seldom overfits, so it sets the score that a random forest would have to beat.',
      lesson: model === 'logistic' ? 'logistic-regression' : 'regularisation',
      plan: { models: [model] },
    },
  ];
};

const chooseMetric: Rule = (table, plan) => {
  const use = (metric: MetricName, why: string, lesson: string, positive?: string): Reason[] => [
    {
      choice: `Score it by ${inSentence(METRICS[metric].label)}${positive === undefined ? '' : ` of ${quoted(positive)}`}`,
      why,
      lesson,
      plan: { metric, ...(positive !== undefined && plan.positive === undefined && { positive }) },
    },
  ];
  if (taskOf(plan) === 'numbers')
    return plan.split === 'random'
      ? use(
          'r2',
          'It has no unit: 0 is as good as answering the mean, and 1 is perfect.',
          'categories-and-scaling',
        )
      : use(
          'neg_mean_absolute_error',
          'It is the typical miss. R² swings wildly when the test parts are unlike each other.',
          'time',
        );
  const { rare, classCount } = imbalanceIn(table, plan) ?? {};
  if (!rare)
    return use(
      'accuracy',
      'No class is rare, so it cannot hide a class that is never found.',
      'baselines',
    );
  const why = `Only ${formatNumber(rare.share, '.1%')} of the rows are ${quoted(rare.name)}, so accuracy would be high without finding any.`;
  return classCount === 2
    ? use('average_precision', why, 'precision-and-recall', plan.positive ?? rare.name)
    : use('balanced_accuracy', why, 'baselines');
};

export function fewerShuffles({ repeats: all }: Plan, seconds: number): Reason {
  const repeats = Math.max(1, Math.floor((all * QUICK_SECONDS) / seconds));
  return {
    choice: `Use ${counted(repeats, 'shuffle')}`,
    why: 'More would be slow on a table of this size.',
    lesson: 'split-lottery',
    plan: { repeats },
  };
}

export const RULES = [chooseSplit, leaveOut, fillGaps, poolRare, chooseModel, chooseMetric];
