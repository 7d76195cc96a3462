import { alike, choice, defineExperiment, definePart, slider, type Table } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { COLDEST, FREEZING, THRESHOLDS, WARMEST, type Marks, type Race } from './rule';
import { line } from './line';
import { practice } from './practice';

interface Day {
  readonly lowest: number;
  readonly isSnow: boolean;
}

function daysOf(seattle: Table): Day[] {
  const weather = seattle.categories('weather');
  return seattle
    .numbers('temp_min')
    .map((lowest, i) => ({ lowest, isSnow: weather[i] === 'snow' }));
}

/** Scores the rule "snow at this temperature or below". */
function mark(days: readonly Day[], threshold: number): Marks {
  const counts = [0, 0, 0, 0];
  for (const { lowest, isSnow } of days) counts[2 * Number(isSnow) + Number(lowest <= threshold)]++;
  const [rightlyClear, falseAlarms, missed, found] = counts;
  const accuracy = (found + rightlyClear) / days.length;
  const balanced = (found / (found + missed) + rightlyClear / (rightlyClear + falseAlarms)) / 2;
  return { found, missed, falseAlarms, rightlyClear, accuracy, balanced };
}

function race(days: readonly Day[]): Race {
  const pile = (isSnow: boolean): number[] =>
    THRESHOLDS.map(
      (top) => days.filter((day) => day.isSnow === isSnow && Math.ceil(day.lowest) === top).length,
    );
  const rules = THRESHOLDS.map((threshold) => mark(days, threshold));
  return { piles: { snow: pile(true), other: pile(false) }, never: mark(days, -Infinity), rules };
}

/** The threshold with the highest balanced accuracy. Of equals, the coldest wins. */
function bestThreshold(rules: readonly Marks[]): number {
  return THRESHOLDS[ml.argmax(ml.pluck(rules, 'balanced'))];
}

const at = ({ rules }: Race, threshold: number): Marks => rules[THRESHOLDS.indexOf(threshold)];

export const snow = definePart({
  data: ['seattle'],
  view: {
    days: choice('Score on', 'all', { all: 'All days', wet: 'Wet days only' }),
    threshold: slider('Threshold', FREEZING, { min: COLDEST, max: WARMEST, unit: '°C' }),
  },
  run({ data: { seattle } }) {
    const [days, dates] = [daysOf(seattle), seattle.categories('date')];
    const precipitation = seattle.numbers('precipitation');
    return {
      all: race(days),
      wet: race(days.filter((_, i) => precipitation[i] > 0)),
      snowIn2012: days.filter(({ isSnow }, i) => isSnow && dates[i].startsWith('2012')).length,
    };
  },
  figures({ all, wet, snowIn2012 }) {
    const { missed: snowDays, rightlyClear: otherDays } = all.never;
    const threshold = bestThreshold(all.rules);
    const [freezing, best, wetFreezing] = [
      at(all, FREEZING),
      at(all, threshold),
      at(wet, FREEZING),
    ];
    const [onSnow, onOthers] = [freezing.found / snowDays, freezing.rightlyClear / otherDays];
    const [never, rule] = ['always answering “no snow”', '“snow at 0 °C or below”'];
    const tuned = 'the threshold with the best balanced accuracy on these days';
    const [cold, warmer] = [FREEZING, threshold].map((one) => ({ days: 'all', threshold: one }));
    return {
      ...alike(',d', {
        days: [snowDays + otherDays, 'The number of days in the file.'],
        snowDays: [snowDays, 'The number of days whose weather is given as snow.'],
        otherDays: [otherDays, 'The number of days with any other weather.'],
        wetDays: [wet.never.missed + wet.never.rightlyClear, 'The days with rain or snow.'],
        snowIn2012: [snowIn2012, 'The number of snow days in 2012.'],
        found: [freezing.found, `The snow days found by ${rule}.`, cold],
        missed: [freezing.missed, `The snow days missed by ${rule}.`, cold],
        falseAlarms: [freezing.falseAlarms, `The other days called snow by ${rule}.`, cold],
        rightlyClear: [freezing.rightlyClear, `The other days cleared by ${rule}.`, cold],
        bestFound: [best.found, `The snow days found by ${tuned}.`, warmer],
        bestFalseAlarms: [best.falseAlarms, `The other days called snow by ${tuned}.`, warmer],
      }),
      ...alike('.1%', {
        never: [all.never.accuracy, `The accuracy of ${never}.`, { days: 'all' }],
        neverBalanced: [all.never.balanced, `The balanced accuracy of ${never}.`, { days: 'all' }],
        freezing: [freezing.accuracy, `The accuracy of ${rule}.`, cold],
        freezingBalanced: [freezing.balanced, `The balanced accuracy of ${rule}.`, cold],
        onSnow: [onSnow, `The accuracy of ${rule} on snow days.`, cold],
        onOthers: [onOthers, `The accuracy of ${rule} on other days.`, cold],
        bestBalanced: [best.balanced, `The balanced accuracy of ${tuned}.`, warmer],
        bestAccuracy: [best.accuracy, `The accuracy of ${tuned}.`, warmer],
        wetNever: [wet.never.accuracy, `The accuracy of ${never}.`, { days: 'wet' }],
        wetFreezing: [wetFreezing.accuracy, `The accuracy of ${rule}.`, { ...cold, days: 'wet' }],
      }),
      bestThreshold: { value: threshold, format: 'd', unit: '°C', how: `This is ${tuned}.` },
    };
  },
  claims: ({ all, wet }) => ({
    neverWins: {
      statement: 'On all days, “never snow” is more accurate than the freezing rule.',
      holds: all.never.accuracy > at(all, FREEZING).accuracy,
    },
    unbeaten: {
      statement: 'On all days, no threshold is more accurate than “never snow”.',
      holds: all.rules.every(({ accuracy }) => accuracy <= all.never.accuracy),
    },
    balancedReverses: {
      statement: 'The freezing rule has a higher balanced accuracy than “never snow”.',
      holds: at(all, FREEZING).balanced > all.never.balanced,
    },
    alarmsWereDry: {
      statement: 'Over three quarters of the freezing rule’s false alarms are on dry days.',
      holds: at(wet, FREEZING).falseAlarms < at(all, FREEZING).falseAlarms / 4,
    },
    beatenWhenWet: {
      statement: 'On wet days, some threshold is more accurate than “never snow”.',
      holds: wet.rules.some(({ accuracy }) => accuracy > wet.never.accuracy),
    },
  }),
});

/** The tuned threshold, judged on days that had no say in it. The next lesson quotes this. */
const check = definePart({
  data: ['seattle'],
  settings: { seed: { type: 'seed', default: 0 } },
  run({ data: { seattle }, settings: { seed } }) {
    const days = daysOf(seattle);
    const score = (train: Day[], test: Day[]): number =>
      mark(test, bestThreshold(THRESHOLDS.map((threshold) => mark(train, threshold)))).balanced;
    const cv = ml.repeatedStratifiedKFold({ randomState: seed });
    const heldOut = ml.scoreSplits(cv, ml.pluck(days, 'isSnow').map(Number), ({ train, test }) =>
      score(ml.take(days, train), ml.take(days, test)),
    );
    return { sameDays: score(days, days), heldOut };
  },
  figures: ({ heldOut }) => ({
    heldOut: {
      value: heldOut,
      format: '.1%',
      how: 'Mean balanced accuracy on held-out days, with the threshold chosen again on each training part.',
    },
  }),
  claims: ({ sameDays, heldOut }) => ({
    mostlyHolds: {
      statement:
        'On held-out days, the tuned threshold scores within 5 points of its score on the days that chose it.',
      holds: Math.abs(sameDays - heldOut.mean) < 0.05,
    },
  }),
});

export default defineExperiment({ snow, check, line, practice });
