import type { TableData } from './chart-props';

type Columns = Partial<Record<string, readonly unknown[]>>;

/** An object for each row, or a list for each column. */
export type Data = readonly object[] | Columns;

function rowsOf(data: Data): readonly Record<string, unknown>[] {
  if (Array.isArray(data)) return data;
  const columns = Object.entries(data as Columns);
  return (columns[0]?.[1] ?? []).map((_, row) =>
    Object.fromEntries(columns.map(([name, cells]) => [name, cells?.[row]])),
  );
}

export function tableOf(data: Data): TableData {
  const show = (cell: unknown): string | number =>
    typeof cell === 'number' && !Number.isInteger(cell)
      ? Number(cell.toPrecision(5))
      : String(cell ?? '');
  const rows = rowsOf(data);
  const columns = Object.keys(rows[0] ?? {});
  return { columns, rows: rows.map((row) => columns.map((name) => show(row[name]))) };
}
