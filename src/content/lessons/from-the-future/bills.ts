import { alike, definePart } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { beforeBills, risksIn } from './model';
import { BILL, knownAt } from './stages';

/** What the model with costs says about each damaged aircraft, with its bill and without. */
export const bills = definePart({
  data: ['strikes'],
  settings: { seed: { type: 'seed', default: 0 } },
  view: {
    when: {
      type: 'choice',
      label: 'The table',
      options: { finished: 'Finished', call: 'At the call' },
      default: 'finished',
    },
    threshold: { type: 'number', label: 'Threshold', min: 0, max: 1, step: 0.01, default: 0.5 },
  },
  run({ data: { strikes }, settings: { seed } }) {
    const damaged = strikes.numbers('damaged');
    const costs = strikes.numbers('repair_cost');
    const finished = strikes.select(knownAt(BILL));
    const cv = ml.stratifiedKFold({ shuffle: true, randomState: seed });
    const rounded = (risk: number): number => Math.round(10_000 * risk) / 10_000;
    const aircraft = cv
      .split(damaged)
      .flatMap((split) => {
        const [billed, unbilled] = risksIn([finished, beforeBills(finished)], damaged, split);
        return split.test.map((row, i) => ({
          row,
          finished: rounded(billed[i]),
          call: rounded(unbilled[i]),
        }));
      })
      .filter(({ row }) => damaged[row] === 1);
    return {
      rowCount: strikes.rowCount,
      billCount: costs.filter((cost) => cost > 0).length,
      billed: aircraft.filter(({ row }) => costs[row] > 0),
      unbilled: aircraft.filter(({ row }) => costs[row] === 0).map(({ call }) => call),
    };
  },
  figures: ({ rowCount, billCount, billed, unbilled }) =>
    alike(
      { format: ',d', settings: null },
      {
        reports: [rowCount, 'The number of reports in the file.'],
        bills: [billCount, 'The number of reports with a cost above 0.'],
        damaged: [billed.length + unbilled.length, 'The number of reports of damage.'],
        billed: [billed.length, 'The number of reports of damage with a cost above 0.'],
      },
    ),
  claims({ billed }) {
    const found = (when: 'finished' | 'call'): number =>
      ml.mean(billed.map((risks) => Number(risks[when] > 0.5)));
    return {
      billsAreFound: {
        statement: 'With its bill, over 85% of damaged aircraft get a probability above one half.',
        holds: found('finished') > 0.85,
      },
      billsFallBack: {
        statement:
          'Without the bill, under 25% of those aircraft get a probability above one half.',
        holds: found('call') < 0.25,
      },
    };
  },
});
