// A quick, held-out trial of how well one list of numbers predicts the target.
import { positionsByLabel, range, sortedUnique, take, type Label } from '../../ml/arrays';
import { inUnit, unitFor } from '../../ml/magnitude';
import { RandomState } from '../../ml/random';
import type { ReadColumn, ReadTable } from '../../table/reading';
import { ranksOf, tenthsOf } from '../explained';
import { taskOf } from '../metrics';
import { columnNamed, type Plan } from '../plan';
import { MOST_CLASSES } from '../plan-checks';
import { countsOf, isTime, timesOf } from '../profile';
import { groupsOf } from '../subjects';

export interface Trial {
  readonly rows: readonly number[];
  readonly isAmount: boolean;
  /** The amounts, or a code for each class. */
  readonly y: readonly number[];
  /** What is predicted: the codes, or the amounts' ranks, so that one huge amount cannot decide. */
  readonly goal: readonly number[];
  /** A row gets no help from its own group. */
  readonly groups: readonly unknown[];
  /** Outcomes so far, by the names of their columns. */
  readonly known: Map<string, Outcome | undefined>;
}

export interface Outcome {
  readonly score: number;
  readonly baseline: number;
  /** How much of the way from the baseline to a perfect score it gets. */
  readonly skill: number;
  readonly rows: number;
}

const [FEWEST_ROWS, MOST_ROWS, OF_EACH_CLASS] = [20, 1000, 30];
/** With fewer rows outside the commonest class, a perfect score can be luck. */
const FEWEST_OTHERS = 5;
const NEIGHBOURS = 3;

const latest = new WeakMap<ReadTable, { key: string; trial?: Trial }>();

/** `subject` names the column of groups, if the plan has none of its own. */
export function trialFor(table: ReadTable, plan: Plan, subject?: string): Trial | undefined {
  const target = columnNamed(table, plan.target);
  const isAmount = taskOf(plan) === 'numbers' && target.type === 'number';
  const by = plan.split === 'random' ? subject : plan.by;
  const key = JSON.stringify([target.name, isAmount, plan.split, by]);
  if (latest.get(table)?.key !== key) {
    const column = by === undefined ? undefined : columnNamed(table, by);
    const groups = column && (plan.split === 'time' ? periodsOf(column) : groupsOf(column).values);
    latest.set(table, { key, trial: makeTrial(target.values as Label[], isAmount, groups) });
  }
  return latest.get(table)?.trial;
}

/** Any column with a trend finds a row's neighbours in time, so those count as its group. */
function periodsOf(column: ReadColumn): number[] {
  return tenthsOf(timesOf(column).map((time) => time || 0));
}

function makeTrial(
  targets: readonly Label[],
  isAmount: boolean,
  groups?: readonly unknown[],
): Trial | undefined {
  // The shuffle also keeps the file's order from settling ties between neighbours.
  const random = new RandomState(0);
  const shuffled = random.permutation(targets.length);
  const classes = isAmount ? [] : [...positionsByLabel(take(targets, shuffled)).values()];
  if (
    targets.length < FEWEST_ROWS ||
    2 * classes.length > targets.length ||
    classes.length > MOST_CLASSES
  )
    return undefined;
  const rare = classes.flatMap((own) => own.slice(0, OF_EACH_CLASS));
  const drawn = new Set([...range(Math.min(MOST_ROWS, targets.length)), ...rare]);
  const rows = random.shuffled(take(shuffled, [...drawn]));
  const y = isAmount ? inUnit(take(targets, rows) as number[]) : asCodes(take(targets, rows));
  return {
    rows,
    isAmount,
    y,
    goal: isAmount ? ranksOf(y) : y,
    groups: rows.map((row) => groups?.[row] ?? `row ${row}`),
    known: new Map(),
  };
}

function asCodes(cells: readonly (Label | null)[]): number[] {
  const labels = sortedUnique(cells.filter((cell) => cell !== null));
  const codes = new Map<unknown, number>(labels.map((label, code) => [label, code]));
  return cells.map((cell) => codes.get(cell) ?? NaN);
}

/** A column on the trial's rows, with NaN for a gap. */
export function numbersOf(column: ReadColumn, { rows }: Trial): number[] {
  const cells = take(column.values, rows) as (Label | null)[];
  // A trend in time is the business of another check, so of a date only its presence counts.
  if (isTime(column)) return cells.map((cell) => (cell === null ? NaN : 0));
  if (column.type === 'category') return asCodes(cells);
  const unit = unitFor(cells.filter((cell) => cell !== null) as number[]);
  return cells.map((cell) => (cell === null ? NaN : (cell as number) / unit));
}

/** Predicts each row from the three others with the nearest values. Rows with no value are left out. */
export function outcomeOf(values: readonly number[], trial: Trial): Outcome | undefined {
  const { goal, groups, isAmount } = trial;
  const order = range(values.length)
    .filter((row) => Number.isFinite(values[row]))
    .sort((a, b) => values[a] - values[b]);
  const { length } = order;
  const truths = take(goal, order);
  const centre = truths.reduce((total, truth) => total + truth, 0) / length;
  const baselineLoss = isAmount
    ? truths.reduce((total, truth) => total + (truth - centre) ** 2, 0)
    : length - Math.max(...countsOf(truths).values());
  if (length < FEWEST_ROWS || baselineLoss < FEWEST_OTHERS) return undefined;

  let loss = 0;
  order.forEach((row, place) => {
    const near: number[] = [];
    for (let [low, high] = [place - 1, place + 1]; near.length < NEIGHBOURS;) {
      const below = low < 0 ? Infinity : values[row] - values[order[low]];
      const above = high === length ? Infinity : values[order[high]] - values[row];
      if (low < 0 && high === length) break;
      const other = order[high === length || (low >= 0 && below <= above) ? low-- : high++];
      if (groups[other] !== groups[row]) near.push(goal[other]);
    }
    const [a, b, c] = near;
    loss += isAmount ? ((a + b + c) / 3 - goal[row]) ** 2 : Number((b === c ? b : a) !== goal[row]);
  });
  const skill = 1 - loss / baselineLoss || 0;
  return isAmount
    ? { skill, score: skill, baseline: 0, rows: length }
    : { skill, score: 1 - loss / length, baseline: 1 - baselineLoss / length, rows: length };
}

export function remembered(
  { known }: Trial,
  names: readonly string[],
  work: () => Outcome | undefined,
): Outcome | undefined {
  const key = JSON.stringify(names);
  if (!known.has(key)) known.set(key, work());
  return known.get(key);
}

export function bestOutcome(outcomes: readonly (Outcome | undefined)[]): Outcome | undefined {
  return outcomes.reduce(
    (best, next) => (next && next.skill > (best?.skill ?? -Infinity) ? next : best),
    undefined,
  );
}
