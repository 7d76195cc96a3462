// When a run is refused or would mislead, `score` prints one whole command that does better.
import { basename } from 'node:path';
import { withChoices, type ReadChoices, type ReadTable } from '../lib/table/reading';
import { TableError } from '../lib/table/table-error';
import { listed, quoted } from '../lib/words';
import { audit } from '../lib/workbench/audit/audit';
import { changesSince, PlanError, type Plan } from '../lib/workbench/plan';
import { notesOn, tryPlan } from '../lib/workbench/review';
import { PATIENCE_SECONDS, suggestPlan, type Given } from '../lib/workbench/suggest';
import { flag, forShell } from './flag';
import { readChoicesFrom, readingFlags } from './reading-flags';
import type { ScoreOptions } from './score-options';
import { givenBy } from './score-plan';
import { loadTable } from './score-table';

export interface Advice {
  readonly text: string;
  /** Whether a plan's score would mislead, beside this one's. */
  isBetterThan(plan: Plan): boolean;
}

const [MOST_REREADS, MOST_LEAKS] = [10, 4];
const WEIGHTY = ['features', 'split', 'metric'];

/** The command as it was typed, with the suggested plan, and without any likely leak or code for "missing". */
export function adviceOn(
  table: ReadTable,
  given: Given,
  mended: ReadChoices,
  { plan } = suggestPlan(table, given),
): Advice | undefined {
  const leaks: string[] = [];
  for (let i = 0; i < MOST_LEAKS; i++) {
    const way = audit(table, plan).find(({ isLeak, kind }) => isLeak && kind !== 'groups')
      ?.remedies?.[0];
    if (!way || !('plan' in way)) break;
    const { features: kept = plan.features, dropDuplicates = plan.dropDuplicates } = way.plan;
    leaks.push(...plan.features.filter((name) => !kept.includes(name)));
    const exclude = [...(given.exclude ?? []), ...leaks];
    ({ plan } = suggestPlan(table, {
      ...given,
      exclude,
      dropDuplicates,
      ...(given.features && { features: kept }),
    }));
  }
  const { ready } = tryPlan(table, plan, PATIENCE_SECONDS);
  if (!ready || ready.slow) return undefined;

  const codes = notesOn(table, plan).flatMap(({ isUrgent, changes = [] }) =>
    isUrgent ? changes[0].choices : [],
  );
  const added = [
    ...readingFlags(codes.reduce(withChoices, mended)),
    ...flag('exclude', String(leaks) || undefined),
    ...(plan.dropDuplicates && !given.dropDuplicates ? ['--drop-duplicates'] : []),
  ];
  const typed = process.argv.slice(2).filter((word) => word !== '--suggested');
  const without = leaks.length > 0 ? `, without ${listed(leaks.map(quoted))}` : '';
  return {
    text: `For a plan that suits this table${without}, run:\n  ${[program(), ...typed.map(forShell), '--suggested', ...added].join(' ')}`,
    isBetterThan: (other) =>
      added.length > 0 || WEIGHTY.some((key) => key in changesSince(other, plan)),
  };
}

/** The same for a file that was refused, after the first way past each fault. None of those may cut the table short. */
export async function adviceAfter(
  fault: TableError,
  file: string,
  options: ScoreOptions,
  typed: Partial<ScoreOptions>,
): Promise<Advice | undefined> {
  let mended: ReadChoices = {};
  for (let i = 0; i < MOST_REREADS && fault.changes.length > 0; i++) {
    const [{ choices }] = fault.changes;
    if (choices.lastLine || choices.sheet) break;
    mended = withChoices(mended, choices);
    try {
      const table = await loadTable(file, withChoices(readChoicesFrom(options), mended), options);
      return adviceOn(table, givenBy(table, typed), mended);
    } catch (error) {
      if (error instanceof PlanError) break;
      if (!(error instanceof TableError)) throw error;
      fault = error;
    }
  }
  return undefined;
}

/** This program, in the way that it was called. */
function program(): string {
  if (process.env.npm_command === 'exec' && basename(process.argv[1]) === 'honest-score')
    return 'npx honest-score';
  return `${process.argv[1].endsWith('.js') ? 'node ' : ''}${forShell(process.argv[1])}`;
}
