import { NumberTable } from 'honest-score/kit';
import type { JSX } from 'preact';
import { FEATURE_NAMES, FEATURES, type Visit } from './columns';

const SHOWN = 40;

/** A visit as the student reads it, by column. */
export function cellsOf({ pump, crew, readings, broke }: Visit): Record<string, string | number> {
  const features = FEATURE_NAMES.map((name, i) => [FEATURES[name], readings[i] ?? '']);
  return { Pump: pump, Crew: crew, ...Object.fromEntries(features), Broke: broke ? 'yes' : 'no' };
}

/** The top of the table, in a box that scrolls. */
export function Rows({ table }: { readonly table: readonly Visit[] }): JSX.Element {
  const rows = table.slice(0, SHOWN).map(cellsOf);
  return (
    <div role="group" aria-label={`The first ${SHOWN} rows`} tabIndex={0} class="stage-rows">
      <NumberTable columns={Object.keys(rows[0])} rows={rows.map(Object.values)} />
    </div>
  );
}
