import { axesAtBuild } from '#plot';
import { isValidElement, type ComponentChildren, type JSX } from 'preact';

interface Props {
  readonly name?: string;
  readonly columns: readonly string[];
  /** The first cell of a row names it. */
  readonly rows: readonly (readonly ComponentChildren[])[];
}

/** A few rows of numbers, for a panel or a picture. */
export function NumberTable({ name, columns, rows }: Props): JSX.Element {
  if (axesAtBuild) requireRows({ columns, rows });
  return (
    <table class="number-table">
      {name && <caption class="chart-name">{name}</caption>}
      <thead>
        <tr>
          {columns.map((column) => (
            <th scope="col">{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([heading, ...cells]) => (
          <tr>
            <th scope="row">{heading}</th>
            {cells.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function requireRows({ columns, rows }: Props): void {
  const isCell = (cell: unknown): boolean =>
    !cell || typeof cell !== 'object' || isValidElement(cell);
  const isRow = (row: unknown): boolean =>
    Array.isArray(row) && row.length === columns?.length && row.every(isCell);
  if (!Array.isArray(rows) || !rows.every(isRow))
    throw new TypeError(
      `Each row of a NumberTable needs text or a number for each of its columns, as in columns={['City', 'Days']} rows={[['Seattle', 12]]}. For a score, use its .mean.`,
    );
}
