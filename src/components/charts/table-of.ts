import type { TableData } from './chart-props';

type Columns = Partial<Record<string, readonly unknown[]>>;

/** An object for each row, or a list for each column. */
export type Data = readonly object[] | Columns;

export function tableOf(data: Data): TableData {
  const show = (cell: unknown): string | number =>
    typeof cell === 'number' && !Number.isInteger(cell)
      ? Number(cell.toPrecision(5))
      : String(cell ?? '');
  const lists = Array.isArray(data) ? undefined : (data as Columns);
  const columns = Object.keys(lists ?? (data as object[])[0] ?? {});
  const rows = (lists ? lists[columns[0]] : (data as object[])) ?? [];
  return {
    columns,
    rows: rows.map((row, i) =>
      columns.map((name) =>
        show(lists ? lists[name]?.[i] : (row as Record<string, unknown>)[name]),
      ),
    ),
  };
}
