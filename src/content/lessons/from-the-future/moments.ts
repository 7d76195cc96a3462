import { alike, defineLongPart, formatNumber, type Table } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { beforeBills, scoresIn } from './model';
import { BILL, CALL, knownAt } from './stages';

/** What each stage added to the first complete report that has both damage and a bill. */
function exampleFrom(strikes: Table): string[] {
  const { rows } = strikes.dropMissing().select([...knownAt(BILL), 'damaged']);
  const [[time, phase, speed, size, cost]] = rows.filter(
    ([, , , , cost, damaged]) => damaged === 1 && cost !== 0,
  );
  return [
    `${time}`,
    `${phase}, ${speed} knots`,
    `${size}`,
    'Yes',
    `$${formatNumber(Number(cost), ',d')}`,
  ];
}

const foldsFor = (seed: number): ml.Splitter =>
  ml.stratifiedKFold({ shuffle: true, randomState: seed });

/** A model for each moment, from the columns that are known by then. */
export const moments = defineLongPart({
  data: ['strikes'],
  settings: { seed: { type: 'seed', default: 0 } },
  view: {
    moment: {
      type: 'number',
      label: 'Moment of prediction',
      unit: 'of 5',
      min: 1,
      max: BILL,
      step: 1,
      default: CALL,
    },
  },
  taskName: 'folds',
  fewestTasks: 2,
  tasks: ({ data: { strikes }, settings: { seed } }) =>
    foldsFor(seed).split(strikes.numbers('damaged')),
  runTask(split, { data: { strikes } }) {
    const finished = strikes.select(knownAt(BILL));
    return [
      ...[1, 2, CALL].map((moment) => [strikes.select(knownAt(moment))]),
      [finished, beforeBills(finished)],
    ].flatMap((versions) => scoresIn(versions, strikes.numbers('damaged'), split));
  },
  combine(folds, { data: { strikes }, settings: { seed } }) {
    const damaged = strikes.numbers('damaged');
    const [plan, strike, call, bill, inUse] = folds[0].map((_, model) =>
      ml.scoreFrom(
        folds.map((scores) => scores[model]),
        damaged.length,
        foldsFor(seed).description,
      ),
    );
    return {
      plan,
      strike,
      call,
      bill,
      inUse,
      baseline: ml.mean(damaged),
      example: exampleFrom(strikes),
    };
  },
  figures: ({ strike, call, bill, inUse, baseline }) =>
    alike(
      { format: '.2f' },
      {
        baseline: [baseline, 'The share of strikes that did damage.', null],
        noSize: [strike, 'Average precision from the time, phase and speed.', { moment: 2 }],
        honest: [call, 'Average precision from the columns that are known at the call.'],
        leaky: [bill, 'Average precision with the repair cost too. Not honest.', { moment: BILL }],
        inUse: [inUse, 'Average precision of the model with costs, when every test cost is 0.'],
      },
    ),
  claims: ({ strike, call, bill, inUse }) => ({
    costFlatters: {
      statement: 'The repair cost adds over 0.07 to the average precision.',
      holds: bill.mean - call.mean > 0.07,
    },
    gainVanishes: {
      statement:
        'With no bills, the model with costs is within 0.02 of the one that never had them.',
      holds: Math.abs(inUse.mean - call.mean) < 0.02,
    },
    sizeMatters: {
      statement: 'The size of the bird adds more to the score than the repair cost does.',
      holds: call.mean - strike.mean > bill.mean - call.mean,
    },
  }),
});
