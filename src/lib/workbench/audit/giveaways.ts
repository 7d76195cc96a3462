import { formatNumber } from '../../experiment/format';
import type { ReadColumn } from '../../table/reading';
import { listed, quoted } from '../../words';
import { explainedShare, tenthsOf } from '../explained';
import { leavingOut, type Plan } from '../plan';
import { profileOf } from '../profile';
import { featuresOf } from './columns';
import { groupingsIn } from '../subjects';
import type { Check, Finding } from './finding';
import { oneSidedFindings } from './one-sided';
import { pairOutcome } from './pairs';
import {
  bestOutcome,
  numbersOf,
  outcomeOf,
  remembered,
  trialFor,
  type Outcome,
  type Trial,
} from './trial';

interface Tried extends Outcome {
  readonly column: ReadColumn;
  readonly values: readonly number[];
}

/** As parts of the way from the baseline to a perfect score. Good honest measurements can pass the first. */
const [STRONG, GIVEAWAY, EXACT] = [0.85, 0.97, 0.995];
const MOST_FINDINGS = 3;
/** Among many columns or pairs, one can stand out on a few rows by luck. */
const [COLUMNS_PAIRED, ENOUGH_ROWS, ENOUGH_MISTAKES] = [40, 40, 20];
/** The share of the target's spread below which a column is not worth asking about. */
const WEAK = 0.05;
const ASK = 'at the moment when you need the prediction?';

/** Scores each feature alone, and then each two together, on held-out rows. */
export const findGiveaways: Check = (table, plan, whole) => {
  // Any column can tell a subject's rows apart, but the remedy for that is another split.
  const subject = groupingsIn(whole, plan).find(({ isAlike }) => isAlike)?.name;
  const trial = trialFor(table, plan, subject);
  if (!trial) return [];
  const ranked = featuresOf(table, plan)
    .filter(({ name }) => name !== plan.target && name !== subject)
    .flatMap((column) => {
      const values = numbersOf(column, trial);
      const outcome = remembered(trial, [column.name], () => aloneOutcome(values, trial));
      return outcome ? { ...outcome, column, values } : [];
    })
    .sort((a, b) => b.skill - a.skill);

  const alone = ranked
    .filter(({ skill }) => skill >= STRONG)
    .slice(0, MOST_FINDINGS)
    .map((one) => aloneFinding(one, ranked, trial, plan))
    .filter(({ isLeak }, i) => isLeak || i === 0);
  const others = ranked.filter((_, i) => !alone[i]?.isLeak);
  const oneSided = oneSidedFindings(
    others.map(({ column }) => column),
    table,
    plan,
  );
  const found = [
    ...alone.filter(({ isLeak }) => isLeak || oneSided.length === 0),
    ...oneSided,
    ...pairFindings(others.slice(0, COLUMNS_PAIRED), trial, plan),
  ];
  // The question can wait until the likely leaks are out.
  return found.some(({ isLeak }) => isLeak)
    ? found
    : [...found, ...timingFinding(ranked.slice(alone.length), trial, plan)];
};

/** Being missing can give the answer away, and so can the values that are there, however many gaps lie between them. */
function aloneOutcome(values: readonly number[], trial: Trial): Outcome | undefined {
  const present = values.filter((value) => !Number.isNaN(value));
  if (present.length === values.length) return outcomeOf(values, trial);
  const far = 1 + 4 * Math.max(0, ...present.map(Math.abs));
  return bestOutcome([
    outcomeOf(
      values.map((value) => (Number.isNaN(value) ? far : value)),
      trial,
    ),
    4 * present.length >= values.length ? outcomeOf(values, trial) : undefined,
  ]);
}

function inWords({ score, baseline }: Outcome, { isAmount }: Trial): string {
  return isAmount
    ? `with an R² of ${formatNumber(score, '.3f')} on its ranks`
    : `with ${formatNumber(score, '.1%')} accuracy, where the commonest class has ${formatNumber(baseline, '.1%')} of the rows`;
}

function aloneFinding(one: Tried, ranked: readonly Tried[], trial: Trial, plan: Plan): Finding {
  const { column, skill, rows } = one;
  // A real effect usually shows in several columns, so one that stands alone is more suspect.
  const standsAlone =
    rows >= ENOUGH_ROWS && ranked.length > 2 && ranked[0] === one && ranked[1].skill < 0.7;
  // Honest measurements, such as height and weight, can follow each other very closely.
  const isTooGood = trial.isAmount
    ? skill >= EXACT || (standsAlone && skill >= GIVEAWAY)
    : skill >= GIVEAWAY || standsAlone;
  const isLeak = isTooGood || profileOf(column).isId;
  return {
    kind: 'giveaway',
    isLeak,
    title: `${quoted(column.name)} alone predicts the target${rows < trial.rows.length ? ' wherever it is filled in' : ''}, ${inWords(one, trial)}.`,
    explanation: `${isLeak ? 'A column this good often holds the answer in disguise, or was recorded after it.' : 'It may simply be a very good measurement.'} Would you know its value ${ASK} If not, leave it out.`,
    remedies: [leavingOut(plan, [column.name])],
  };
}

function pairFindings(tried: readonly Tried[], trial: Trial, plan: Plan): Finding[] {
  const pairs = tried.flatMap((a, i) =>
    tried.slice(i + 1).flatMap((b) => {
      const names = [a.column.name, b.column.name];
      const areNumbers = [a, b].every(({ column }) => column.type === 'number');
      const outcome = remembered(trial, names, () =>
        pairOutcome(a.values, b.values, areNumbers, trial),
      );
      if (!outcome) return [];
      const { skill, rows, baseline } = outcome;
      const isSure = rows >= ENOUGH_ROWS && rows * (1 - baseline) >= ENOUGH_MISTAKES;
      // Together they must remove nearly all the error that the better one leaves.
      const isJoint = skill >= (trial.isAmount ? EXACT : GIVEAWAY) && 1 - skill < (1 - a.skill) / 5;
      return isSure && isJoint ? { names, outcome } : [];
    }),
  );
  return pairs
    .sort((a, b) => b.outcome.skill - a.outcome.skill)
    .slice(0, 1)
    .map(({ names, outcome }) => ({
      kind: 'giveaway',
      isLeak: true,
      title: `${listed(names.map(quoted))} together predict the target, ${inWords(outcome, trial)}.`,
      explanation: `Neither is that good alone, so the target may be worked out from the two, as a total is from its parts. Would you know both ${ASK} Leave out any that you would not.`,
      remedies: [leavingOut(plan, names), ...names.map((name) => leavingOut(plan, [name]))],
    }));
}

/** No check can see when a column was filled in, so it asks about those on which a model would lean the most. */
function timingFinding(tried: readonly Tried[], trial: Trial, plan: Plan): Finding[] {
  const strongest = tried
    .map(({ column, values }) => ({
      name: column.name,
      share: explainedShare(
        column.type === 'number' ? tenthsOf(values) : values,
        trial.y,
        trial.isAmount,
      ),
    }))
    .filter(({ share }) => share >= WEAK)
    .sort((a, b) => b.share - a.share)
    .slice(0, MOST_FINDINGS)
    .map(({ name }) => name);
  if (strongest.length === 0) return [];
  return [
    {
      kind: 'timing',
      title: `Would you know ${listed(strongest.map(quoted))} ${ASK}`,
      explanation: `A model is likely to lean on ${strongest.length > 1 ? 'these' : 'it'}, and no check can see when a column is filled in. Leave out any that comes after the answer.`,
      remedies: strongest.map((name) => leavingOut(plan, [name])),
    },
  ];
}
