import * as kit from 'honest-score/kit';
import { mean, seedsFrom } from 'honest-score/ml';
import { runNotebook, type Scores } from './notebook';
import { drawPatients } from './patients';
import { LEAKS, STEPS, withLeaks } from './steps';

const SIDES = {
  encode: kit.sideSetting('Encode the clinic'),
  select: kit.sideSetting('Keep the best ten'),
  scale: kit.sideSetting('Standardise'),
  copy: kit.sideSetting('Copy ill patients'),
};
const USES = { used: 'Use them', out: 'Leave them out' } as const;
const LOOKS = { answer: 'Answer', clinic: 'Clinic', blood: 'Blood', tablets: 'Tablets' } as const;
// The steps put this column in. A link that does not name it gets a notebook without it.
const tablets = kit.choice('Tablets', 'out', USES);
const seed = { type: 'seed', label: 'New study', default: 0 } as const;

const [LEAKY, MOVED, MENDED] = [withLeaks(...LEAKS), withLeaks('tablets'), withLeaks()];
const WAYS = [LEAKY, MOVED, MENDED, ...STEPS.map((step) => withLeaks(step))];

export const hunt = kit.definePart({
  settings: { ...SIDES, seed },
  view: { tablets, look: kit.choice('Show', 'answer', LOOKS) },
  run({ settings: { seed, ...sides } }) {
    const draw = drawPatients(seed);
    const used = runNotebook({ ...sides, tablets: 'used' }, draw);
    const out = runNotebook({ ...sides, tablets: 'out' }, draw);
    return { used, out, atFirst: runNotebook(LEAKY, draw).scores };
  },
  claims: ({ used: { scores } }) => ({
    tooGood: {
      statement: 'With the tablets, the report is over 20 points above next year’s score.',
      holds: scores.report - scores.later > 0.2,
    },
  }),
});

/** One study is a lottery, so the size of each leak is a mean over several. */
const sizes = kit.defineLongPart({
  settings: { seed },
  view: { ...SIDES, tablets },
  taskName: 'studies',
  tasks: ({ settings }) => seedsFrom(settings.seed, 8),
  runTask(seed): Scores[] {
    const draw = drawPatients(seed);
    return WAYS.map((setup) => runNotebook(setup, draw).scores);
  },
  combine(studies) {
    const [, moved, mended, ...alone] = WAYS.map((_, way) => ({
      report: mean(studies.map((study) => study[way].report)),
      later: mean(studies.map((study) => study[way].later)),
    }));
    const gains = alone.map(({ report }) => 100 * (report - mended.report));
    return { first: studies[0], moved, mended, gains };
  },
  figures({ first: [leaky, moved, mended], gains }) {
    const REPORT = 'Mean balanced accuracy on 5 stratified folds and 2 shuffles.';
    const LATER = 'Balanced accuracy of the finished model on 800 later patients.';
    const GAIN = 'The points that this leak alone adds to the report, as a mean over 8 studies.';
    const scores = {
      leaky: [leaky.report, REPORT, LEAKY],
      leakyLater: [leaky.later, LATER, LEAKY],
      moved: [moved.report, REPORT, MOVED],
      movedLater: [moved.later, LATER, MOVED],
      mended: [mended.report, REPORT, MENDED],
      mendedLater: [mended.later, LATER, MENDED],
    } as const;
    const alone = STEPS.map((step, i) => [step, [gains[i], GAIN, withLeaks(step)]]);
    return {
      ...kit.alike('.0%', scores),
      ...kit.alike('+.1f', { seeds: '0 to 7' }, Object.fromEntries(alone)),
    };
  },
  claims: ({ moved, mended, gains: [encode, select, scale, copy] }) => ({
    mendedIsHonest: {
      statement: 'Over 8 studies, the mended report is within 6 points of next year’s score.',
      holds: Math.abs(mended.report - mended.later) < 0.06,
    },
    copyingIsWorst: {
      statement: 'Over 8 studies, copying first adds more than any other step.',
      holds: copy > Math.max(encode, select, scale),
    },
    scalingIsLeast: {
      statement: 'Over 8 studies, standardising first changes the report by under 2 points.',
      holds: Math.abs(scale) < 2,
    },
    droppingHelps: {
      statement: 'Over 8 studies, with no tablets, the report is lower and next year is better.',
      holds: mended.report < moved.report && mended.later > moved.later,
    },
  }),
});

export default kit.defineExperiment({ hunt, sizes });
