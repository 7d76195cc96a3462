import { alike, choice, definePart, slider } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { foldsFor, risksIn, withCosts } from './model';
import { BILL, knownAt } from './stages';

const rounded = (risk: number): number => Math.round(10_000 * risk) / 10_000;

/** What the model with costs says about each damaged aircraft, with its bill and without. */
export const bills = definePart({
  data: ['strikes'],
  settings: { seed: { type: 'seed', default: 0 } },
  view: {
    when: choice('The table', 'finished', { finished: 'Finished', call: 'At the call' }),
    threshold: slider('Threshold', 0.5, { min: 0, max: 1, step: 0.01 }),
  },
  run({ data: { strikes }, settings: { seed } }) {
    const [y, costs] = [strikes.numbers('damaged'), strikes.numbers('repair_cost')];
    const [X, splits] = [strikes.select(knownAt(BILL)), foldsFor(seed).split(y)];
    const aircraft = splits.flatMap((split) => {
      const [finished, call] = risksIn([X, withCosts(X)], y, split).map((all) => all.map(rounded));
      return split.test.map((row, i) => ({ row, finished: finished[i], call: call[i] }));
    });
    const billed = aircraft.filter(({ row }) => y[row] && costs[row] > 0);
    const unbilled = aircraft.filter(({ row }) => y[row] && !costs[row]).map(({ call }) => call);
    const [finished, call] = [ml.pluck(billed, 'finished'), ml.pluck(billed, 'call')];
    return { reports: y.length, bills: costs.filter(Boolean).length, finished, call, unbilled };
  },
  figures: ({ reports, bills, call, unbilled }) =>
    alike(',d', {
      reports: [reports, 'The number of reports in the file.', null],
      bills: [bills, 'The number of reports with a cost above 0.', null],
      damaged: [call.length + unbilled.length, 'The number of reports of damage.', null],
      billed: [call.length, 'The number of reports of damage with a cost above 0.', null],
    }),
  claims: ({ finished, call }) => ({
    billsAreFound: {
      statement: 'With its invoice, over 85% of damaged aircraft get a probability above one half.',
      holds: finished.filter((risk) => risk > 0.5).length > 0.85 * finished.length,
    },
    billsFallBack: {
      statement: 'Without the invoice, under 25% of those get a probability above one half.',
      holds: call.filter((risk) => risk > 0.5).length < 0.25 * call.length,
    },
  }),
});
