// What each of the three routes makes of a column, in words that fit a third of a phone's width.
import { formatNumber } from 'honest-score/kit';
import { fillAndScale, type SpeedSummary } from './reports';

export interface Lane {
  /** What the route keeps from the training rows, in up to three lines. */
  readonly learned: readonly string[];
  /** What it gives the model, or null if it stops with an error. */
  readonly output: string | null;
}

/** More one-hot columns than this do not fit in a lane. */
const MOST_COLUMNS = 8;

export function numberLane(cell: number | string | null, summary: SpeedSummary): Lane {
  if (typeof cell === 'string') return { learned: ['words have', 'no median'], output: null };
  const { median, mean, sd } = summary;
  return {
    learned: [`median ${median.toFixed(0)}`, `mean ${mean.toFixed(1)}`, `SD ${sd.toFixed(1)}`],
    output: formatNumber(fillAndScale(cell, summary), '.2f'),
  };
}

export function codeLane(cell: string, categories: readonly string[]): Lane {
  return {
    learned: shortened(categories.map((name, code) => `${name} → ${code}`)),
    output: categories.includes(cell) ? String(categories.indexOf(cell)) : null,
  };
}

export function oneHotLane(cell: string, categories: readonly string[]): Lane {
  const columns = categories.map((name) => Number(name === cell));
  return {
    learned: shortened(categories),
    output: columns.length > MOST_COLUMNS ? `${columns.length} columns` : columns.join(' '),
  };
}

function shortened(items: readonly string[]): readonly string[] {
  return items.length > 3 ? [items[0], items[1], `and ${items.length - 2} more`] : items;
}
