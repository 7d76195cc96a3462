import { range, take } from '../ml/arrays';
import type { Cell, Frame } from '../ml/frame';

export type ColumnType = 'number' | 'category';

/** What is known about a column, apart from its values. */
export interface ColumnInfo {
  /** The name in the file's header. */
  readonly name: string;
  readonly type: ColumnType;
  /** The name for readers. */
  readonly label: string;
  readonly unit?: string;
  /** Its categories from the lowest to the highest, if someone has given them an order. */
  readonly order?: readonly string[];
}

export interface Column extends ColumnInfo {
  /** A missing value is `null`. */
  readonly values: readonly Cell[];
}

/** A data set as an experiment sees it. It never changes: `dropMissing` returns a new table. */
export class Table {
  constructor(
    readonly name: string,
    readonly columns: readonly Column[],
  ) {}

  get rowCount(): number {
    return this.columns[0]?.values.length ?? 0;
  }

  /** The names of the number columns. */
  get numberNames(): string[] {
    return this.columns.flatMap(({ name, type }) => (type === 'number' ? name : []));
  }

  column(name: string): Column {
    const found = this.columns.find((column) => column.name === name);
    if (found) return found;
    const names = this.columns.map((column) => column.name).join(', ');
    throw new Error(`The data set "${this.name}" has no column "${name}". Choose from: ${names}.`);
  }

  /** The values of a number column that has no gaps. */
  numbers(name: string): number[] {
    return this.completeValues(name, 'number') as number[];
  }

  /** The values of a category column that has no gaps. */
  categories(name: string): string[] {
    return this.completeValues(name, 'category') as string[];
  }

  /** The named columns as features for a model. */
  select(names: readonly string[]): Frame {
    const columns = names.map((name) => this.column(name).values);
    const isNumeric = columns.every((values) => values.every((value) => typeof value === 'number'));
    return {
      columns: [...names],
      rows: range(this.rowCount).map((row) =>
        isNumeric ? numbersIn(columns as number[][], row) : columns.map((values) => values[row]),
      ),
    };
  }

  /** Only the rows that have a value in each of the named columns; by default, in all columns. */
  dropMissing(names?: readonly string[]): Table {
    const needed = names?.map((name) => this.column(name)) ?? this.columns;
    const kept = range(this.rowCount).filter((row) =>
      needed.every(({ values }) => values[row] !== null),
    );
    return new Table(
      this.name,
      this.columns.map((column) => ({ ...column, values: take(column.values, kept) })),
    );
  }

  private completeValues(name: string, type: ColumnType): Cell[] {
    const column = this.column(name);
    const subject = `The column "${name}" of "${this.name}"`;
    if (column.type !== type) {
      throw new Error(
        `${subject} is a ${column.type} column. Read it with ${type === 'number' ? 'categories' : 'numbers'}().`,
      );
    }
    const gaps = column.values.filter((value) => value === null).length;
    if (gaps > 0)
      throw new Error(`${subject} lacks ${gaps} of its values. Call dropMissing() first.`);
    return [...column.values];
  }
}

/** An engine keeps an array of numbers compact only if the code that fills it never handles text. */
function numbersIn(columns: readonly (readonly number[])[], row: number): number[] {
  const cells = new Array<number>(columns.length);
  for (let column = 0; column < columns.length; column++) cells[column] = columns[column][row];
  return cells;
}
