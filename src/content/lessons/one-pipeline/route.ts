import { alike, choice, definePart } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { summariseSpeeds } from './by-hand';
import { frameOf, pipeline, splitReports } from './pipeline';
import { NEW_REPORTS, SIZES, type Report } from './reports';

/** One pipeline, fitted on the training part, and its answers for the made-up reports. */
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
  },
  run({ data: { strikes }, settings: { seed } }) {
    const { train, test } = splitReports(strikes, seed);
    const fitted = pipeline.fit(frameOf(train.reports), train.damaged);
    const riskOf = (report: Report): number => fitted.predict(frameOf([report]))[0];
    const phases = ml.sortedUnique(ml.pluck(train.reports, 'phase'));
    const speeds = ml.sortedUnique(train.reports.flatMap(({ speed }) => speed ?? []));
    const { complete, blank, unseen } = NEW_REPORTS;
    return {
      rowCount: strikes.rowCount,
      blanks: [...train.reports, ...test.reports].filter(({ speed }) => speed === null).length,
      summary: summariseSpeeds(train.reports),
      categories: { speed: [...speeds.map(String), 'blank'], size: SIZES, phase: phases },
      risks: { complete: riskOf(complete), blank: riskOf(blank), unseen: riskOf(unseen) },
      meanOverPhases: ml.mean(phases.map((phase) => riskOf({ ...unseen, phase }))),
    };
  },
  figures: ({ rowCount, blanks, summary, risks }) => ({
    ...alike(',d', {
      reports: [rowCount, 'The number of reports in the file.', null],
      blanks: [blanks, 'The number of reports with no speed.', null],
    }),
    median: {
      value: summary.median,
      format: '.0f',
      unit: 'knots',
      how: 'The median of the speeds in the training part.',
    },
    ...alike('.2f', {
      blankRisk: [risks.blank, 'The risk for a large bird, in a climb.', { report: 'blank' }],
      unseenRisk: [risks.unseen, 'The risk for a large bird, in a hover.', { report: 'unseen' }],
    }),
  }),
  claims: ({ risks, meanOverPhases }) => ({
    unseenIsAverage: {
      statement: 'The risk for an unseen phase is the mean of the risks for the known phases.',
      holds: Math.abs(risks.unseen - meanOverPhases) < 1e-9,
    },
  }),
});
