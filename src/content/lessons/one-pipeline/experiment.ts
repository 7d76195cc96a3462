import { alike, byKey, choice, defineExperiment, definePart } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { practice } from './practice';
import { question } from './question';
import { NEW_REPORTS, transform, type Learned, type Report } from './reports';

/** A report is flagged when its risk is above this, which is about the share of strikes that do damage. */
const THRESHOLD = 0.1;
const SPLIT = { protocol: 'One stratified split, with a quarter of the rows held out' };

/** The phases are always given. Otherwise the number of columns could change, and the model would refuse them. */
function fit(reports: readonly Report[], phase: string[]): Learned {
  const known = reports.flatMap(({ speed }) => speed ?? []);
  const median = known.length > 0 ? ml.median(known) : 0;
  const filled = reports.map(({ speed }) => speed ?? median);
  const speed = { median, mean: ml.mean(filled), sd: ml.standardDeviation(filled) };
  const found = ml.pluck(reports, 'size');
  return { speed, size: ['Small', 'Medium', 'Large'].filter((one) => found.includes(one)), phase };
}

export const route = definePart({
  data: ['strikes'],
  settings: { seed: { type: 'seed', default: 0 } },
  view: {
    order: { type: 'order', label: 'Columns', default: ['Speed', 'Size', 'Phase'] },
    report: choice('Report', 'complete', {
      complete: 'Complete',
      blank: 'No speed',
      unseen: 'New phase',
    }),
    fitOn: choice('Routes learn from', 'training', { training: 'Training', report: 'This report' }),
  },
  run({ data: { strikes }, settings: { seed: randomState } }) {
    const { rows } = strikes.select(['speed_knots', 'bird_size', 'phase']);
    const reports = rows.map(([speed, size, phase]) => ({ speed, size, phase }) as Report);
    const y = strikes.numbers('damaged');
    const split = ml.trainTestSplit(rows, y, { stratify: y, randomState });
    const [train, test] = [ml.take(reports, split.train), ml.take(reports, split.test)];
    const kept = fit(train, ml.sortedUnique(ml.pluck(train, 'phase')));
    const X = train.map((report) => transform(report, kept));
    const model = ml.linearRegression().fit(X, split.yTrain);
    const riskOf = (report: Report, learned = kept): number =>
      model.predict([transform(report, learned)])[0];
    function scoreWith(learn: (report: Report) => Learned): number {
      const flags = test.map((report) => Number(riskOf(report, learn(report)) > THRESHOLD));
      return ml.balancedAccuracyScore(split.yTest, flags);
    }
    const alone = (report: Report): Learned => fit([report], kept.phase);
    const ofTest = fit(test, kept.phase);
    const cases = byKey(['complete', 'blank', 'unseen'], (name) => {
      const [report, own] = [NEW_REPORTS[name], alone(NEW_REPORTS[name])];
      return {
        training: { ...kept, risk: riskOf(report) },
        report: { ...own, risk: riskOf(report, own) },
      };
    });
    return {
      cases,
      speeds: ml.pluck(reports, 'speed').filter((speed) => speed !== null).length,
      rowCount: reports.length,
      overPhases: ml.mean(kept.phase.map((phase) => riskOf({ ...NEW_REPORTS.unseen, phase }))),
      piped: scoreWith(() => kept),
      together: scoreWith(() => ofTest),
      alone: scoreWith(alone),
      speedOnly: scoreWith((report) => ({ ...kept, speed: alone(report).speed })),
      sizeOnly: scoreWith((report) => ({ ...kept, size: alone(report).size })),
    };
  },
  figures: ({ rowCount, speeds, cases: { blank, unseen }, ...scores }) => ({
    ...alike(',d', {
      reports: [rowCount, 'The number of reports in the file.', null],
      blanks: [rowCount - speeds, 'The number of reports with no speed.', null],
    }),
    ...alike('.0f knots', { median: [blank.training.speed.median, 'The median training speed.'] }),
    ...alike('.2f', {
      blankRisk: [
        blank.training.risk,
        'The risk: a large bird, a climb, no speed.',
        { report: 'blank' },
      ],
      unseenRisk: [
        unseen.training.risk,
        'The risk: a large bird, a hover, no speed.',
        { report: 'unseen' },
      ],
    }),
    ...alike('.1%', SPLIT, {
      piped: [scores.piped, 'Balanced accuracy of the pipeline.'],
      together: [scores.together, 'Balanced accuracy with all test reports cleaned at once.'],
      alone: [scores.alone, 'Balanced accuracy with each report cleaned alone.'],
      speedOnly: [scores.speedOnly, 'Balanced accuracy, one at a time, keeping the codes.'],
      sizeOnly: [scores.sizeOnly, 'Balanced accuracy, one at a time, keeping the speeds’ scale.'],
    }),
  }),
  claims: ({ cases, overPhases, piped, together, alone, speedOnly, sizeOnly }) => ({
    unseenIsAverage: {
      statement: 'The risk for an unseen phase is the mean of the risks for the known phases.',
      holds: Math.abs(cases.unseen.training.risk - overPhases) < 1e-9,
    },
    testLooksFine: {
      statement: 'Cleaning all test reports at once scores within 2 points of the pipeline.',
      holds: Math.abs(together - piped) < 0.02,
    },
    aloneIsGuessing: {
      statement: 'With each report cleaned alone, the score is within 1 point of guessing.',
      holds: Math.abs(alone - 0.5) < 0.01,
    },
    codesAreToBlame: {
      statement: 'Forgetting only the codes costs over 10 points, and only the speeds under 4.',
      holds: piped - sizeOnly > 0.1 && piped - speedOnly < 0.04,
    },
  }),
});

export default defineExperiment({ route, practice, question });
