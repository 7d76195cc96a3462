// Finds out whether several rows are about one patient, customer or machine.
import { positionsByLabel, take, type Label } from '../ml/arrays';
import type { Cell } from '../ml/frame';
import type { ReadColumn, ReadTable } from '../table/reading';
import { soundsLikeId } from '../table/row-numbers';
import { counted, quoted } from '../words';
import { explainedShare, tenthsOf } from './explained';
import { taskOf } from './metrics';
import { columnNamed, type Plan } from './plan';
import { isTime, profileOf, runsIn } from './profile';

export interface Groups {
  readonly values: readonly Cell[];
  /** If the groups are the start of each name: a pattern for it, in the syntax that JavaScript and Python share. */
  readonly start?: string;
}

export interface Grouping extends Groups {
  readonly name: string;
  readonly count: number;
  readonly rows: number;
  /** A split should keep its groups together. Otherwise they may be only a kind of row. */
  readonly isSubject: boolean;
  /** A group's rows have much the same target, so recognising it pays. */
  readonly isAlike: boolean;
}

const SUBJECT =
  /^((patient|subj(ect)?|participant|respondent|person|individual|user|customer|client|student|pupil|player|speaker|author|employee|driver|animal|household|firm|company|device|machine|session)[\W_]*(id|no|nr|nbr|num(ber)?|code|name)?|id)\W*$/i;
const GROUP_WORD =
  /patient|subject|user|customer|person|participant|student|player|household|family|school|site|store|firm|company|country|device|session|batch|group/i;
const [FEWEST_NAMED, FEWEST_UNNAMED, MANY] = [5, 8, 20];
/** The share of a column's spread that lies between groups. */
const ALIKE = 0.5;
const [GROUPS_TRIED, ROWS_TRIED, COLUMNS_TRIED] = [200, 25, 20];

const knownGroups = new WeakMap<ReadColumn, Groups>();

/** The column's values, unless they are all different names, like S01_3, whose first parts repeat. */
export function groupsOf(column: ReadColumn): Groups {
  const groups = knownGroups.get(column) ?? startsOf(column) ?? { values: column.values };
  knownGroups.set(column, groups);
  return groups;
}

function startsOf(column: ReadColumn): Groups | undefined {
  const { isId, present } = profileOf(column);
  if (!isId || column.type !== 'category') return undefined;
  for (let parts = 1; parts <= 4; parts++) {
    const start = `^(?:[^_./:-]*[_./:-]){${parts}}`;
    const pattern = new RegExp(start);
    if (!column.values.every((value) => value === null || pattern.test(value as string))) break;
    const values = column.values.map((value) => value && String(pattern.exec(value as string)));
    const count = new Set(values).size;
    if (count >= FEWEST_NAMED) return 1.5 * count <= present ? { values, start } : undefined;
  }
  return undefined;
}

export function describeGroups({ name, start, count, rows, values }: Grouping): string {
  const first = String(values.find((value) => value !== null)).slice(0, -1);
  const [what, size] = [counted(count, 'value'), rows / count];
  return `${start ? `the first part of ${quoted(name)}, such as ${quoted(first)},` : quoted(name)} has ${what}, with ${size < 1.5 ? 'some of them in several rows' : `about ${counted(Math.round(size), 'row')} each`}`;
}

const known = new WeakMap<ReadTable, { key: string; groupings: Grouping[] }>();

/** The columns that may mark groups, with the likeliest subject first. */
export function groupingsIn(table: ReadTable, plan: Plan): Grouping[] {
  const target = columnNamed(table, plan.target);
  const isAmount = taskOf(plan) === 'numbers' && target.type === 'number';
  const key = JSON.stringify([target.name, isAmount]);
  const earlier = known.get(table);
  if (earlier?.key === key) return earlier.groupings;
  const groupings = table.columns
    .filter((column) => column !== target && !column.dateFormat && !column.order)
    .flatMap((column) => groupingOf(column, table, target, isAmount) ?? [])
    // Larger groups hold the smaller ones, as a patient does each visit.
    .sort((a, b) => Number(b.isSubject) - Number(a.isSubject) || a.count - b.count)
    .sort((a, b) => Number(SUBJECT.test(b.name)) - Number(SUBJECT.test(a.name)));
  known.set(table, { key, groupings });
  return groupings;
}

function groupingOf(
  column: ReadColumn,
  { columns, lines }: ReadTable,
  target: ReadColumn,
  isAmount: boolean,
): Grouping | undefined {
  const { name, type } = column;
  const { present, distinct, isWhole } = profileOf(column);
  const isNamed = SUBJECT.test(name);
  const mayBe = isNamed || GROUP_WORD.test(name) || (soundsLikeId(name) && distinct >= MANY);
  const isCode = isWhole && (mayBe || (distinct >= MANY && !isTime(column)));
  if (2 * present < lines.length || (type === 'number' && !isCode)) return undefined;
  const groups = groupsOf(column);
  const byValue = positionsByLabel(groups.values as Label[]);
  byValue.delete(null as never);
  const members = [...byValue.values()];
  const count = members.length;
  if (count < (isNamed ? FEWEST_NAMED : FEWEST_UNNAMED) || present < (isNamed ? 1.05 : 1.5) * count)
    return undefined;

  const areTogether = runsIn(column.values) === distinct;
  const rows = members
    .filter(({ length }) => length > 1)
    .slice(0, GROUPS_TRIED)
    .flatMap((own) => own.filter((_, i) => i % Math.ceil(own.length / ROWS_TRIED) === 0));
  // An amount explains by its size, which a code does not. So what its tenths explain is no sign of groups.
  const isAmountToo = type === 'number' && !mayBe;
  const shareOf = ({ values }: ReadColumn, areAmounts: boolean): number => {
    const filled = rows.filter((row) => values[row] !== null);
    if (filled.length < 2) return 0;
    const [labels, cells] = [take(groups.values, filled), take(values, filled)] as Label[][];
    const bySize = isAmountToo
      ? explainedShare(tenthsOf(labels as number[]), cells, areAmounts)
      : 0;
    return explainedShare(labels, cells, areAmounts) - Math.max(0, bySize);
  };
  const explainsOthers = (): boolean => {
    const shares = columns
      .filter((other) => other !== column && other !== target && other.type === 'number')
      .filter((other) => !profileOf(other).isId && profileOf(other).distinct > 1)
      .slice(0, COLUMNS_TRIED)
      .map((other) => shareOf(other, true))
      .sort((a, b) => b - a);
    // One column that never varies within a group may be only another name for it.
    if (shares[0] > 1 - 1e-9) shares.shift();
    return shares.length > 1 && shares[Math.floor(shares.length / 2)] >= ALIKE;
  };
  const onTarget = shareOf(target, isAmount) >= (isNamed ? ALIKE / 2 : ALIKE);
  const isEven = members.every(({ length }) => 3 * length <= present);
  const isSubject =
    isEven && (isNamed || (onTarget && (Boolean(groups.start) || explainsOthers())));
  if (!(isSubject || mayBe || areTogether || (count >= MANY && type === 'category')))
    return undefined;
  const isAlike = isSubject && onTarget;
  return { ...groups, name, count, rows: present, isSubject, isAlike };
}
