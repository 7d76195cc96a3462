import { alike, definePart } from 'honest-score/kit';
import { countsAt, precisionOf, recallOf, THRESHOLD, THRESHOLDS } from './counts';
import { PROTOCOL, scoreStrikes, SETTINGS } from './model';

const [HALF, LOW] = [{ threshold: 50 }, { threshold: 10 }];

/** Shortens a number for the page. Rounding down keeps it on its side of every threshold. */
const shorten = (percent: number): number => Math.floor(10 * percent) / 10;

export const alarms = definePart({
  data: ['strikes'],
  settings: SETTINGS,
  view: { threshold: THRESHOLD },
  run({ data: { strikes }, settings: { seed } }) {
    const { validation } = scoreStrikes(strikes, seed);
    return {
      rowCount: strikes.rowCount,
      damaged: validation.damaged.map(shorten),
      undamaged: validation.undamaged.map(shorten),
      table: THRESHOLDS.map((threshold) => countsAt(validation, threshold)),
    };
  },
  figures({ rowCount, damaged, undamaged, table }) {
    const [half, low] = [table[HALF.threshold], table[LOW.threshold]];
    const size = damaged.length + undamaged.length;
    const shared = { protocol: PROTOCOL, rowCount };
    return {
      reports: { value: rowCount, format: ',d', how: 'The strikes in the file.', settings: null },
      ...alike('d', shared, {
        validationRows: [size, 'The strikes in the validation set.'],
        damaged: [damaged.length, 'The validation strikes that did damage.'],
        found: [half.found, 'The damaged aircraft that get an alarm.', HALF],
        alarmCount: [half.found + half.falseAlarms, 'The alarms, right or false.', HALF],
      }),
      ...alike('.1%', shared, {
        damagedShare: [damaged.length / size, 'The share of validation strikes that did damage.'],
        recall: [recallOf(half), 'Recall on the validation set.', HALF],
        precision: [precisionOf(half), 'Precision on the validation set.', HALF],
        lowRecall: [recallOf(low), 'Recall on the validation set.', LOW],
        lowPrecision: [precisionOf(low), 'Precision on the validation set.', LOW],
        accuracy: [(half.found + half.cleared) / size, 'Accuracy on the validation set.', HALF],
        lowAccuracy: [(low.found + low.cleared) / size, 'Accuracy on the validation set.', LOW],
      }),
    };
  },
  claims: ({ table }) => ({
    missesMost: {
      statement: 'A threshold of 50% misses over three quarters of the damaged aircraft.',
      holds: recallOf(table[HALF.threshold]) < 0.25,
    },
    trade: {
      statement: 'A threshold of 10% finds over half of the damage, but most alarms are false.',
      holds: recallOf(table[LOW.threshold]) > 0.5 && precisionOf(table[LOW.threshold]) < 0.5,
    },
  }),
});
