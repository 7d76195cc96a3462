import { setFlagsFromString } from 'node:v8';
import { formatNumber } from '../lib/experiment/format';
import type { ReadTable } from '../lib/table/reading';
import { TableError } from '../lib/table/table-error';
import { counted, quoted } from '../lib/words';
import type { Finding } from '../lib/workbench/audit/finding';
import { intervalOf } from '../lib/workbench/difference';
import { inSentence, METRICS, WHY_NEGATED } from '../lib/workbench/metrics';
import { changesSince, type Plan } from '../lib/workbench/plan';
import type { Suggestion } from '../lib/workbench/reasons';
import { resultsOf } from '../lib/workbench/results';
import { findingsOn, notesOn, tryPlan, type Ready } from '../lib/workbench/review';
import { scoreFold } from '../lib/workbench/score-fold';
import { describeSplits } from '../lib/workbench/splits';
import { PATIENCE_SECONDS, suggestPlan } from '../lib/workbench/suggest';
import { showScore, verdictOn } from '../lib/workbench/verdict';
import { doubtAbout, warningAbout } from '../lib/workbench/warnings';
import { readChoicesFrom } from './reading-flags';
import { adviceAfter, adviceOn } from './score-advice';
import type { ScoreOptions } from './score-options';
import { givenBy, plainPlan } from './score-plan';
import { loadTable } from './score-table';
import { planFlags, withFlags } from './ways-as-flags';

const note = (text: string): void => console.error(`Note: ${text}`);
const refusal = (...lines: (string | false | undefined)[]): Error =>
  new Error(lines.filter(Boolean).join('\n'));

/** Scores one pipeline on a table. Only the result goes to standard output. `typed` are the options that are no defaults. */
export async function score(
  file: string,
  options: ScoreOptions,
  typed: Partial<ScoreOptions>,
): Promise<void> {
  // Left alone, Node lets garbage grow to four times the live data, and a 50 MB file would pass 1 GB.
  setFlagsFromString('--heap-growing-percent=30');
  const table = await loadTable(file, readChoicesFrom(options), options).catch(async (error) => {
    if (!(error instanceof TableError)) throw error;
    throw refusal(
      withFlags(
        `${file}${error.line ? `, line ${error.line}` : ''}: ${error.message}`,
        error.changes,
      ),
      (await adviceAfter(error, file, options, typed))?.text,
    );
  });
  for (const { text, changes } of table.notes) note(withFlags(text, changes));
  const given = givenBy(table, typed);
  const suggestion = suggestPlan(table, given);
  const advice = adviceOn(table, given, {}, suggestion);
  const plan = options.suggested ? suggestion.plan : plainPlan(table, given);
  // In a wide table, the flags for every routine note would bury the rest.
  notesOn(table, plan).forEach(({ text, changes, routine }, i) =>
    note(withFlags(text, routine && i > 1 ? [] : changes)),
  );
  if (options.suggested) explain(table, suggestion);
  else if (!given.features) noteRowNumbers(table, plan);

  const { ready, obstacle } = tryPlan(table, plan, PATIENCE_SECONDS);
  const findings = findingsOn(table, plan, ready);
  for (const finding of findings) if (!finding.isSettled) tell(finding, plan, given.split);
  if (!ready)
    throw refusal(withFlags(obstacle.text, obstacle.remedies, plan.features), advice?.text);

  const { problem, slow } = ready;
  problem.notes.forEach(note);
  if (plan.positive !== undefined && problem.positive === undefined)
    note(
      `--positive has no effect on ${inSentence(METRICS[plan.metric].label)}, which treats the classes alike.`,
    );
  if (problem.loss) note(withFlags(problem.loss.text, problem.loss.remedies, plan.features));
  if (slow && !options.allRows)
    throw refusal(withFlags(slow.text, slow.remedies), '  Run it anyway: --all-rows', advice?.text);
  run(ready, findings, options.json);
  if (advice && (advice.isBetterThan(plan) || (problem.loss && !given.missing)))
    console.error(advice.text);
}

function explain(table: ReadTable, { plan, reasons }: Suggestion): void {
  for (const { choice, why, lesson } of reasons)
    console.error(`Plan: ${choice}. ${why} (lessons/${lesson}.html)`);
  const plain = plainPlan(table, { target: plan.target });
  const flags = planFlags({ ...changesSince(plain, plan), metric: plan.metric }, plain.features);
  console.error(`  To edit this plan, write these in place of --suggested: ${flags.join(' ')}`);
}

function noteRowNumbers({ columns }: ReadTable, { target, by }: Plan): void {
  for (const { name, isRowNumber } of columns)
    if (isRowNumber && name !== target && name !== by)
      note(
        `${quoted(name)} only numbers the rows, so it is left out. In a sorted file it would give the answer away. To use it, name it in --features.`,
      );
}

function tell(
  { isLeak, title, explanation, remedies = [] }: Finding,
  { features }: Plan,
  typed?: Plan['split'],
): void {
  // --group and --time do not go together, so one cannot be added to a command that has the other.
  const ways = remedies.filter(
    (way) => !typed || !('plan' in way) || (way.plan.split ?? typed) === typed,
  );
  console.error(
    withFlags(`${isLeak ? 'Likely leak' : 'Note'}: ${title} ${explanation}`, ways, features),
  );
}

function run({ problem, splits }: Ready, findings: readonly Finding[], asJson = false): void {
  const { plan, candidates, dropped } = problem;
  const results = resultsOf(problem, splits, [
    splits.map((split) => scoreFold(problem, candidates[0], split)),
  ]);
  const { entries, baseline, rows, predictions, positive, testToTrain } = results;
  const { name, mean, sd, scores, ties } = entries[0];
  const { metric, target, features, split, by } = plan;
  if (ties > 0)
    note(
      `A tie in distance decided ${formatNumber(ties, ',d')} of ${counted(predictions, 'prediction')}. scikit-learn may settle those in another way.`,
    );
  const doubt = doubtAbout(metric, results);
  if (doubt) note(doubt);
  if (METRICS[metric].isNegated) note(WHY_NEGATED);
  console.log(
    asJson
      ? JSON.stringify({
          ...{ rows, dropped, metric, positive, mean, sd, scores },
          interval: intervalOf(entries[0], metric, testToTrain) ?? null,
          baseline: baseline.mean,
          ...{ ties, target, features, model: candidates[0].model, split, by },
          warning: warningAbout(findings, metric, results) ?? null,
        })
      : `${name}: ${inSentence(METRICS[metric].label)} ${showScore(mean)} (SD ${showScore(sd)} over ${scores.length} folds)\nBaseline: ${showScore(baseline.mean)}\n${counted(rows, 'row')}, ${counted(features.length, 'feature')}; ${describeSplits(plan)}.`,
  );
  const { sureness, lead } = verdictOn(plan, results);
  note(`${sureness} ${lead}`);
}
