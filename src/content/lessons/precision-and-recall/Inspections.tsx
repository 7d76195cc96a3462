import * as kit from 'honest-score/kit';
import { range } from 'honest-score/ml';
import { useMemo } from 'preact/hooks';
import { costOf, precisionOf, recallOf } from './counts';
import type { alarms } from './experiment';

const [RIGHT, PROBABILITY] = [70, 'The model’s probability of damage (%)'];
const HIGHLIGHT = { tone: 'heldOut', faint: true } as const;
const FALSE_ALARM = { tone: 'wrong', shape: 'circle', size: 'small', name: 'False alarm' } as const;

/** Height within a band means nothing. It only keeps the marks apart, and none may leave the picture. */
const band = (percents: readonly number[], middle: number, reach: number): kit.Point[] =>
  percents
    .map((percent, row) => [Math.min(percent, RIGHT), middle + reach * kit.spread(row)])
    .sort(([a], [b]) => a - b);

export default kit.sceneLab<typeof alarms>(({ values, result, bind, shows }) => {
  const [{ threshold, missCost }, { table }] = [values, result];
  const counts = table[threshold];
  const damaged = useMemo(() => band(result.damaged, 7.3, 1.3), [result]);
  const undamaged = useMemo(() => band(result.undamaged, 2.4, 2.1), [result]);
  const [hasLine, isCost] = [shows('threshold'), !shows('strikes')];
  const isAlarm = ([percent]: kit.Point): boolean => hasLine && percent >= threshold;
  const isQuiet = (point: kit.Point): boolean => !isAlarm(point);
  const costs = table.map((own) => costOf(own, missCost));
  const scores = {
    Recall: shows('recall') && recallOf(counts),
    Precision: shows('precision') && precisionOf(counts),
  };
  const cost = `Misses: ${counts.missed} × ${missCost}. False alarms: ${counts.falseAlarms} × 1. Cost: ${costs[threshold]}.`;
  const tallyAt = (at: number): string =>
    `Found: ${table[at].found}. Missed: ${table[at].missed}. False alarms: ${table[at].falseAlarms}. Rightly left alone: ${undamaged.length - table[at].falseAlarms}.`;

  return {
    title: 'Which aircraft get inspected?',
    description: isCost
      ? 'The cost of all mistakes at each threshold. False alarms make it high on the left, and costly misses on the right.'
      : 'Each strike lies at the probability of damage that the model gave it. Damaged aircraft lie further right on the whole, but the two classes overlap, and few reach 50%.',
    rows: () => table.map((_, i) => ({ 'Threshold (%)': i, Result: tallyAt(i), Cost: costs[i] })),
    x: { label: isCost ? 'Threshold (%)' : PROBABILITY, domain: [0, RIGHT] },
    y: isCost ? { label: 'Cost of mistakes', domain: [0, 900] } : { domain: [0, 10], ticks: [] },
    layers: {
      allDamaged: kit.boxes([[0, 5.6, RIGHT, 10]], HIGHLIGHT),
      allAlarms: kit.boxes([[threshold, 0, RIGHT, 10]], HIGHLIGHT),
      strikes: [
        kit.dots(undamaged.filter(isQuiet), { tone: 'context', size: 'tiny' }),
        kit.dots(hasLine ? [] : damaged, { group: 1 }),
        kit.label([30, 9.4], 'Damaged'),
        kit.label([30, 5.1], 'Not damaged'),
      ],
      threshold: [
        !isCost && kit.dots(damaged.filter(isAlarm), { group: 1, name: 'Found' }),
        !isCost && kit.dots(damaged.filter(isQuiet), { tone: 'wrong', name: 'Missed' }),
        // Each list ends at the threshold, so that a drag redraws only its end.
        !isCost && kit.dots(undamaged.filter(isAlarm).reverse(), FALSE_ALARM),
        kit.handle({ x: bind.threshold }),
      ],
      cost: kit.curve(range(costs.length), costs, { bold: true, at: threshold }),
    },
    panels: {
      recall: null,
      precision: null,
      scores: <kit.Scores name="On the validation set" scores={scores} />,
    },
    sentence: isCost ? cost : hasLine && tallyAt(threshold),
    controls: isCost ? {} : { missCost: false },
    onlyInSteps: ['allDamaged', 'cost'],
  };
});
