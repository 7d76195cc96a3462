import { alike, defineExperiment, defineLongPart, slider } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { bills } from './bills';
import { controls } from './controls';
import { foldsFor, scoresIn, withCosts } from './model';
import { practice } from './practice';
import { BILL, CALL, knownAt } from './stages';

/** A model for each moment, from the columns that are known by then. */
export const moments = defineLongPart({
  data: ['strikes'],
  settings: { seed: { type: 'seed', default: 0 } },
  view: { moment: slider('Moment of prediction', CALL, { min: 1, max: BILL, unit: 'of 5' }) },
  taskName: 'folds',
  fewestTasks: 2,
  tasks: ({ data, settings }) => foldsFor(settings.seed).split(data.strikes.numbers('damaged')),
  runTask(split, { data: { strikes } }) {
    const [plan, strike, call, bill] = [1, 2, CALL, BILL].map((at) => strikes.select(knownAt(at)));
    const models = [[plan], [strike], [call], [bill, withCosts(bill)]];
    return models.flatMap((versions) => scoresIn(versions, strikes.numbers('damaged'), split));
  },
  combine(folds, { data: { strikes }, settings: { seed } }) {
    const [plan, strike, call, bill, inUse] = folds[0].map((_, model) =>
      ml.scoreFrom(ml.pluck(folds, model), strikes.rowCount, foldsFor(seed).description),
    );
    // The example is the first complete report that has both damage and a bill.
    const { rows } = strikes.dropMissing().select(['damaged', 'repair_cost', ...knownAt(CALL)]);
    const [example] = rows.filter(([damaged, cost]) => damaged === 1 && cost !== 0);
    const baseline = ml.mean(strikes.numbers('damaged'));
    return { plan, strike, call, bill, inUse, baseline, example };
  },
  figures: ({ strike, call, bill, inUse, baseline }) =>
    alike('.2f', {
      baseline: [baseline, 'The share of strikes that did damage.', null],
      noSize: [strike, 'Average precision from the time, phase and speed.', { moment: 2 }],
      honest: [call, 'Average precision from the columns that are known at the call.'],
      leaky: [bill, 'Average precision with the repair cost too. Not honest.', { moment: BILL }],
      inUse: [inUse, 'Average precision of the model with costs, when every test cost is 0.'],
    }),
  claims: ({ strike, call, bill, inUse }) => ({
    costFlatters: {
      statement: 'The repair cost adds over 0.07 to the average precision.',
      holds: bill.mean - call.mean > 0.07,
    },
    gainVanishes: {
      statement:
        'With no invoices, the model with costs is within 0.02 of the one that never had them.',
      holds: Math.abs(inUse.mean - call.mean) < 0.02,
    },
    sizeMatters: {
      statement: 'The size of the bird adds more to the score than the repair cost does.',
      holds: call.mean - strike.mean > bill.mean - call.mean,
    },
  }),
});

export default defineExperiment({ moments, bills, controls, practice });
