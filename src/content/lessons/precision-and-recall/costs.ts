import { alike, definePart, slider } from 'honest-score/kit';
import { cheapest, costOf, countsAt, precisionOf, recallOf, THRESHOLD, THRESHOLDS } from './counts';
import { PROTOCOL, scoreStrikes, SETTINGS } from './model';

const MISS_COST = 10;
/** Where an inspection and a gamble cost the same, if the probabilities are true. */
const BREAK_EVEN = 100 / (1 + MISS_COST);

export const costs = definePart({
  data: ['strikes'],
  settings: SETTINGS,
  view: {
    threshold: THRESHOLD,
    missCost: slider('Cost of a miss', 10, { min: 1, max: 10 }),
  },
  run({ data: { strikes }, settings: { seed } }) {
    const { validation, test } = scoreStrikes(strikes, seed);
    const table = THRESHOLDS.map((threshold) => countsAt(validation, threshold));
    const chosen = cheapest(table, MISS_COST);
    return {
      rowCount: strikes.rowCount,
      table,
      chosen,
      onTest: { half: countsAt(test, 50), chosen: countsAt(test, chosen), all: countsAt(test, 0) },
      // The control: no rows chose this threshold, so choosing cannot flatter it on either part.
      breakEven: { validation: countsAt(validation, BREAK_EVEN), test: countsAt(test, BREAK_EVEN) },
    };
  },
  figures({ rowCount, table, chosen, onTest, breakEven }) {
    const shared = { protocol: PROTOCOL, rowCount };
    const at = (threshold: number): Record<string, number> => ({ threshold, missCost: MISS_COST });
    const [onValidation, tested] = ['The cost on the validation set', 'The cost on the test part'];
    return {
      chosen: {
        ...shared,
        value: chosen / 100,
        format: '.0%',
        how: 'The threshold with the lowest cost on the validation set.',
        settings: { missCost: MISS_COST },
      },
      ...alike('d', shared, {
        chosenCost: [costOf(table[chosen], MISS_COST), `${onValidation}.`, at(chosen)],
        halfCost: [costOf(table[50], MISS_COST), `${onValidation}.`, at(50)],
        testHalfCost: [costOf(onTest.half, MISS_COST), `${tested}.`, at(50)],
        testChosenCost: [costOf(onTest.chosen, MISS_COST), `${tested}.`, at(chosen)],
        testAllCost: [costOf(onTest.all, MISS_COST), `${tested}.`, at(0)],
        formulaCost: [costOf(breakEven.validation, MISS_COST), `${onValidation}, at 1 in 11.`],
        testFormulaCost: [costOf(breakEven.test, MISS_COST), `${tested}, at 1 in 11.`],
      }),
      ...alike('.1%', shared, {
        testHalfRecall: [recallOf(onTest.half), 'Recall on the test part.', at(50)],
        testHalfPrecision: [precisionOf(onTest.half), 'Precision on the test part.', at(50)],
        testRecall: [recallOf(onTest.chosen), 'Recall on the test part.', at(chosen)],
        testPrecision: [precisionOf(onTest.chosen), 'Precision on the test part.', at(chosen)],
        testAllRecall: [recallOf(onTest.all), 'Recall on the test part.', at(0)],
        testAllPrecision: [precisionOf(onTest.all), 'Precision on the test part.', at(0)],
      }),
    };
  },
  claims({ table, chosen, onTest }) {
    const tested = costOf(onTest.chosen, MISS_COST);
    return {
      nearTenth: {
        statement: 'When a miss costs 10, the cheapest threshold lies between 4% and 20%.',
        holds: chosen >= 4 && chosen <= 20,
      },
      movesUp: {
        statement: 'When a miss costs 1, the cheapest threshold is over 30%.',
        holds: cheapest(table, 1) > 30,
      },
      holdsOnTest: {
        statement: 'On the test part, the chosen threshold costs less than both 50% and 0%.',
        holds: tested < Math.min(costOf(onTest.half, MISS_COST), costOf(onTest.all, MISS_COST)),
      },
    };
  },
});
