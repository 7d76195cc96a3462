import * as kit from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { evenest, fitKnn, MACHINES, makeUp, splitsFor } from './machines';
import { practice } from './practice';

const TABLES = 10;
/** "lowerBar" makes no copies, and says "faulty" when faults have more than their usual share of the votes. */
const WAYS = ['before', 'after', 'never', 'lowerBar'] as const;
/** The last two are shares of the faulty test rows: those that kNN finds, and those with a copy in training. */
const MEASURES = ['score', 'found', 'twinned'] as const;
const [BEFORE, AFTER] = [{ side: 'before' }, { side: 'after' }];
const ABOUT = 'Mean balanced accuracy of kNN';
const FOUND = 'The share of faulty test rows that kNN calls faulty.';

type Ways = Record<(typeof WAYS)[number], { score: ml.CrossValidation }>;

/** The three scores, under the given names. */
function scoresOf([first, second, third]: string[], ways: Ways): Record<string, kit.Figure> {
  return kit.alike('.1%', {
    [first]: [ways.before.score, `${ABOUT}, with copies before the split. Not honest.`, BEFORE],
    [second]: [ways.after.score, `${ABOUT}, with copies of each training part alone.`, AFTER],
    [third]: [ways.never.score, `${ABOUT}, with no copies.`],
  });
}

export const copies = kit.defineLongPart({
  settings: {
    faulty: kit.stops('Faulty machines', 20, [10, 20, 40, 70, 100]),
    k: kit.stops('Neighbours, k', 5, [1, 3, 5, 9, 15, 25]),
    clue: kit.choice('Readings', 'none', { none: 'Only noise', real: 'A real pattern' }),
    seed: { type: 'seed', label: 'Draw fresh data', default: 0 },
  },
  view: { side: kit.sideSetting('Copy the rare rows') },
  taskName: 'tables',
  tasks: ({ settings }) => ml.seedsFrom(settings.seed, TABLES),
  runTask(seed, { settings: { faulty, k, clue } }) {
    const machines = makeUp(seed, faulty, clue);
    return kit.byKey(WAYS, (way) =>
      splitsFor(way === 'lowerBar' ? 'never' : way, machines.y, seed).map(({ train, test }) => {
        const bar = way === 'lowerBar' ? faulty / MACHINES : 0.5;
        const { X, y } = ml.takeExamples(machines, test);
        const answers = fitKnn(ml.takeExamples(machines, train), k, bar)(X);
        const twins = test.filter((row) => row < faulty).map((row) => Number(train.includes(row)));
        const found = ml.mean(answers.filter((_, i) => y[i] === 1));
        return { score: ml.balancedAccuracyScore(y, answers), found, twinned: ml.mean(twins) };
      }),
    );
  },
  combine(tables, { settings: { faulty, clue, seed } }) {
    const protocol = `5 stratified folds on each of ${tables.length} made-up tables`;
    const ways = kit.byKey(WAYS, (way) => {
      const folds = tables.flatMap((table) => table[way]);
      return kit.byKey(MEASURES, (name) => ml.scoreFrom(ml.pluck(folds, name), MACHINES, protocol));
    });
    const shownSeed = evenest(ml.seedsFrom(seed, TABLES), faulty);
    const { X, y } = makeUp(shownSeed, faulty, clue);
    // For the picture: how many of each faulty machine's rows are in each part of the first fold.
    const counts = (part: number[]): number[] =>
      ml.range(faulty).map((machine) => part.filter((row) => row === machine).length);
    const first = kit.byKey(['before', 'after'], (side) => {
      const [{ train, test, isTest }] = splitsFor(side, y, shownSeed);
      return { Training: counts(train), Test: counts(test), isTest };
    });
    const points = X.map((row) => row.map((value) => Math.round(1000 * value) / 1000));
    return { points, first, ways };
  },
  regions: {
    x: [0, 1],
    y: [0, 1],
    uses: ['faulty', 'k', 'clue', 'seed', 'side'],
    classifier({ settings: { faulty, k, clue, seed, side } }) {
      const shownSeed = evenest(ml.seedsFrom(seed, TABLES), faulty);
      const machines = makeUp(shownSeed, faulty, clue);
      const [{ train }] = splitsFor(side, machines.y, shownSeed);
      const answer = fitKnn(ml.takeExamples(machines, train), k);
      return (spots) => answer(spots).map((isFaulty) => (isFaulty ? 1 : -1));
    },
  },
  figures: ({ ways }) => ({
    ...scoresOf(['leaky', 'honest', 'noCopies'], ways),
    ...kit.alike('.1%', {
      foundBefore: [ways.before.found, FOUND, BEFORE],
      foundAfter: [ways.after.found, FOUND, AFTER],
      twinned: [
        ways.before.twinned,
        'The share of faulty test rows with a copy in training.',
        BEFORE,
      ],
    }),
  }),
  claims: ({ ways: { before, after } }) => ({
    looksSkilled: {
      statement: 'Copying before the split scores over 80%.',
      holds: before.score.mean > 0.8,
    },
    honestIsChance: {
      statement: 'Copying after the split scores within 6 points of guessing.',
      holds: Math.abs(after.score.mean - 0.5) < 0.06,
    },
    findsNearlyAll: {
      statement: 'Copying before the split finds over 95% of the faulty test rows.',
      holds: before.found.mean > 0.95,
    },
    twinsEverywhere: {
      statement: 'Copying first leaves over 99% of faulty test rows with a copy in training.',
      holds: before.twinned.mean > 0.99,
    },
  }),
});

const fewVoters = kit.repeatPart(copies, {
  at: { clue: 'real' },
  figures: ({ ways }) => scoresOf(['fewBefore', 'fewAfter', 'fewNoCopies'], ways),
});

const pattern = kit.repeatPart(copies, {
  at: { clue: 'real', k: 15 },
  figures: ({ ways }) => ({
    ...scoresOf(['realBefore', 'realAfter', 'realNoCopies'], ways),
    lowerBar: {
      value: ways.lowerBar.score,
      format: '.1%',
      how: `${ABOUT} with no copies, when it answers “faulty” if over a tenth of the voters are.`,
    },
  }),
  claims: ({ ways: { before, after, never, lowerBar } }) => ({
    copyingCanHelp: {
      statement:
        'With a real pattern and k = 15, honest copying gains over 15 points, and the leak adds more.',
      holds: after.score.mean - never.score.mean > 0.15 && before.score.mean > after.score.mean,
    },
    noCopiesNeeded: {
      statement:
        'With no copies, a lower threshold scores above honest copying, or within 1 point of it.',
      holds: lowerBar.score.mean > after.score.mean - 0.01,
    },
  }),
});

export default kit.defineExperiment({ copies, fewVoters, pattern, practice });
