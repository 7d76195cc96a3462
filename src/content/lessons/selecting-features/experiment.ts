import * as kit from 'honest-score/kit';
import { mean, range, scoreFrom, seedsFrom, type CrossValidation } from 'honest-score/ml';
import { KEPT, makeUp, PATIENTS, type Table } from './patients';
import { columnOf, select, tryColumns, widest, type Trial } from './trial';

const TABLES = 10;
const SETTINGS = {
  columns: kit.stops('Columns', 5000, [100, 200, 500, 1000, 2000, 5000]),
  real: kit.stops('Real clues', 0, [0, 5, 10, 20, 40]),
  seed: { type: 'seed', label: 'Draw fresh data', default: 0 },
} as const;
const side = kit.sideSetting('Select the columns');
const [BEFORE, AFTER] = [{ side: 'before' }, { side: 'after' }];

const once = (table: Table, kept: number[]): Trial =>
  tryColumns(
    table,
    table.splits.map(() => kept),
  );

function bothWays(table: Table): Record<kit.Side, Trial> {
  const inEachFold = table.splits.map(({ train }) => select(table, train));
  return {
    before: once(table, select(table, range(PATIENTS))),
    after: tryColumns(table, inEachFold),
  };
}

function scoreOf<Way extends string>(
  tables: readonly Record<Way, Trial>[],
  way: Way,
): CrossValidation {
  const folds = tables.flatMap((table) => table[way].folds);
  return scoreFrom(
    folds,
    PATIENTS,
    `5 stratified folds on each of ${tables.length} made-up tables`,
  );
}

export const noise = kit.defineLongPart({
  settings: SETTINGS,
  view: {
    side,
    voters: kit.slider('Votes counted', KEPT, { min: 1, max: KEPT }),
  },
  taskName: 'tables',
  tasks: ({ settings }) => seedsFrom(settings.seed, TABLES),
  runTask(seed, { settings: { columns, real } }) {
    const table = makeUp(seed, columns, real);
    const [blind, plain] = [once(table, widest(table)), columnOf(table, 0)];
    return { ...bothWays(table), blind, plain, test: table.splits[0].test };
  },
  combine: (tables) => ({
    // The lab does not draw the blind choice, so the page need not carry its votes.
    first: { ...tables[0], blind: null },
    before: scoreOf(tables, 'before'),
    after: scoreOf(tables, 'after'),
    blind: scoreOf(tables, 'blind'),
    votesBefore: mean(tables.map(({ before }) => before.rightVotes)),
    votesAfter: mean(tables.map(({ after }) => after.rightVotes)),
  }),
  figures: ({ before, after, blind, votesBefore, votesAfter }) =>
    kit.alike('.1%', {
      leaky: [before, 'Mean accuracy of kNN, selecting on all patients. Not honest.', BEFORE],
      honest: [after, 'Mean accuracy of kNN, selecting on each training part.', AFTER],
      blind: [blind, 'Mean accuracy of kNN on the 100 most spread-out columns of the table.'],
      votesBefore: [votesBefore, 'Right votes on each table’s first test fold.', BEFORE],
      votesAfter: [votesAfter, 'Right votes on each table’s first test fold.', AFTER],
    }),
  claims: ({ before, after, blind }) => ({
    looksSkilled: {
      statement: 'Selecting before the split scores over 90%.',
      holds: before.mean > 0.9,
    },
    honestIsChance: {
      statement: 'Selecting after the split scores within 10 points of guessing.',
      holds: Math.abs(after.mean - 0.5) < 0.1,
    },
    blindIsChance: {
      statement: 'Keeping the most spread-out columns scores within 10 points of guessing.',
      holds: Math.abs(blind.mean - 0.5) < 0.1,
    },
  }),
});

const clues = kit.defineLongPart({
  settings: { ...SETTINGS, real: { ...SETTINGS.real, default: 20 } },
  view: { side },
  taskName: 'tables',
  tasks: ({ settings }) => seedsFrom(settings.seed, TABLES),
  runTask: (seed, { settings: { columns, real } }) => bothWays(makeUp(seed, columns, real)),
  combine: (tables) => ({ before: scoreOf(tables, 'before'), after: scoreOf(tables, 'after') }),
  figures: ({ before, after }) =>
    kit.alike('.1%', {
      cluesBefore: [before, 'Mean accuracy, selecting on all patients. Not honest.', BEFORE],
      cluesAfter: [after, 'Mean accuracy, selecting on each training part.', AFTER],
    }),
  claims: ({ before, after }) => ({
    findsRealClues: {
      statement: 'With real clues, the honest score is over 65%, and still below the leaky one.',
      holds: after.mean > 0.65 && after.mean < before.mean,
    },
  }),
});

export default kit.defineExperiment({ noise, clues });
