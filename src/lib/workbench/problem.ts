import { formatNumber } from '../experiment/format';
import { sortedUnique, take, type Label } from '../ml/arrays';
import type { Cell } from '../ml/frame';
import type { ReadColumn, ReadTable } from '../table/reading';
import type { Column } from '../table/table';
import { counted, quoted } from '../words';
import { describeDropped, waysToKeepRows } from './gaps';
import { taskOf } from './metrics';
import { MODELS, type ModelName } from './models';
import { columnNamed, PlanError, type Candidate, type Plan, type Warning } from './plan';
import { checkClasses, checkPlan, positiveClass } from './plan-checks';
import { countsOf, timesOf } from './profile';
import { neededColumns, rowsFor } from './rows';
import { groupsOf } from './subjects';

/** A plan with just the rows and columns that it uses, in the order in which they are split. */
export interface Problem {
  readonly plan: Plan;
  /** A category with an order is among the numbers, as its place in that order. */
  readonly numbers: readonly NumberFeature[];
  readonly categories: readonly Feature[];
  /** With a `positive` class, that is 1 and the other is 0. */
  readonly y: readonly Label[];
  readonly positive?: Label;
  /** Of two classes, the positive or else the rarer one is last. */
  readonly classes?: readonly { readonly name: string; readonly label: Label }[];
  readonly groups?: readonly Label[];
  /** Each row's line in the file. */
  readonly lines: readonly number[];
  readonly candidates: readonly Candidate[];
  /** What was done to the rows, and what to beware of. */
  readonly notes: readonly string[];
  /** How many rows lacked a value. */
  readonly dropped: number;
  /** Present if that is more than a quarter of them. */
  readonly loss?: Warning;
}

export type Feature = Pick<Column, 'name' | 'values'>;

export interface NumberFeature {
  readonly name: string;
  readonly values: Feature['values'] | Float64Array;
}

/** The category that stands for a gap. No cell can hold it, since cells are trimmed. */
export const GAP = ' missing';

export function problemFor(table: ReadTable, plan: Plan): Problem {
  const target = columnNamed(table, plan.target);
  const features = plan.features.map((name) => columnNamed(table, name));
  checkPlan(plan, target);
  const by = plan.split === 'random' ? undefined : columnNamed(table, plan.by ?? '');

  const { distinct, complete, sampled } = rowsFor(table, plan);
  const dropped = distinct.length - complete.length;
  const notes: string[] = [];
  if (plan.dropDuplicates)
    notes.push(`Dropped ${counted(table.lines.length - distinct.length, 'repeated row')}.`);
  if (dropped > 0) notes.push(describeDropped(dropped, neededColumns(table, plan)));
  const remedies = dropped > 0 ? waysToKeepRows(plan, features) : [];
  const variety = (some: readonly number[]): number =>
    new Set(take(target.values, some).filter((value) => value !== null)).size;
  if (complete.length < 2 * plan.folds && dropped > complete.length)
    throw new PlanError(`${notes.join(' ')} That leaves too few.`, remedies);
  if (dropped > 0 && variety(complete) === 1 && variety(distinct) > 1)
    throw new PlanError(
      `${notes.join(' ')} All the rows that are left have the same ${quoted(target.name)}, so the gaps give the answer away.`,
      remedies,
    );
  const loss =
    4 * dropped > distinct.length
      ? {
          text: `Only ${formatNumber(complete.length / distinct.length, '.0%')} of the rows are complete, and they may not be like the others.`,
          remedies,
        }
      : undefined;

  if (sampled !== complete)
    notes.push(`Uses a sample of ${counted(sampled.length, 'row')}, drawn with seed ${plan.seed}.`);
  const rows = by && plan.split === 'time' ? inTimeOrder(sampled, by) : sampled;

  const answers = take(target.values, rows) as Label[];
  if (taskOf(plan) === 'classes') notes.push(...checkClasses(plan, target, answers));
  const positive = positiveClass(plan, answers);
  if (positive !== undefined) notes.push(`The positive class is ${quoted(String(positive))}.`);
  const y = positive === undefined ? answers : answers.map((label) => Number(label === positive));
  const classes = taskOf(plan) === 'classes' ? classesOf(answers, positive) : undefined;
  const featuresOf = (areNumbers: boolean, gap: Cell): Feature[] =>
    features
      .filter(({ type, order }) => (type === 'number' || order !== undefined) === areNumbers)
      .map(({ name, values, order }) => {
        const isWhole = rows === sampled && rows.length === values.length && !values.includes(null);
        const cells = isWhole ? values : rows.map((row) => values[row] ?? gap);
        const places = new Map<Cell, number>(order?.map((category, place) => [category, place]));
        return { name, values: order ? cells.map((cell) => places.get(cell) ?? gap) : cells };
      });
  const [numbers, categories] = [featuresOf(true, NaN), featuresOf(false, GAP)];
  for (const { name, order } of features)
    if (order) notes.push(`${quoted(name)} is coded in the order given: ${codesOf(order)}.`);
  const scalersFor = (model: ModelName): Plan['scalers'] =>
    MODELS[model].ignoresScale ? plan.scalers.slice(0, 1) : plan.scalers;
  if (
    numbers.length > 0 &&
    plan.models.some((model) => scalersFor(model).length < plan.scalers.length)
  )
    notes.push('Trees get only the first scaler, since they ask only which values are larger.');
  const candidates = plan.models.flatMap((model) =>
    (numbers.length > 0 ? scalersFor(model) : [undefined]).flatMap((scaler) =>
      (categories.length > 0 ? plan.encoders : [undefined]).map((encoder) => ({
        model,
        scaler,
        encoder,
      })),
    ),
  );
  const grouped = by && plan.split === 'group' ? groupsOf(by) : undefined;
  const groups = grouped && (take(grouped.values, rows) as Label[]);
  if (by && grouped?.start)
    notes.push(
      `Hardly any two rows have the same ${quoted(by.name)}, so a group is those that start alike, as with ${quoted(String(groups?.[0]))}.`,
    );
  const lines = take(table.lines, rows);
  return {
    plan,
    numbers,
    categories,
    y,
    positive,
    classes,
    groups,
    lines,
    candidates,
    notes,
    dropped,
    loss,
  };
}

/** "low" = 0, "high" = 1. */
export function codesOf(order: readonly Label[]): string {
  const codes = order.slice(0, 7).map((category, code) => `${quoted(String(category))} = ${code}`);
  return [...codes, ...(order.length > 7 ? ['…'] : [])].join(', ');
}

function classesOf(answers: readonly Label[], positive?: Label): Problem['classes'] {
  const [classes, counts] = [sortedUnique(answers), countsOf(answers)];
  const weightOf = (one: Label): number => (one === positive ? 0 : Number(counts.get(one)));
  if (classes.length === 2) classes.sort((a, b) => weightOf(b) - weightOf(a));
  return classes.map((one) => ({
    name: String(one),
    label: positive === undefined ? one : Number(one === positive),
  }));
}

function inTimeOrder(rows: readonly number[], column: ReadColumn): number[] {
  const { name, type, dateFormat } = column;
  if (type === 'category' && !dateFormat)
    throw new PlanError(
      `The column ${quoted(name)} holds neither numbers nor dates in one known form, so it gives no order in time. Write dates like 2024-01-31.`,
    );
  const times = timesOf(column);
  return [...rows].sort((a, b) => times[a] - times[b]);
}
