import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly name?: string;
  readonly columns: readonly string[];
  /** The first cell of a row names it. */
  readonly rows: readonly (readonly ComponentChildren[])[];
}

/** A few rows of numbers, for a panel or a picture. */
export function NumberTable({ name, columns, rows }: Props): JSX.Element {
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
