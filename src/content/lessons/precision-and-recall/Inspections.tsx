import { boxes, dots, handle, label, sceneLab, Scores, spread, type Point } from 'honest-score/kit';
import { useMemo } from 'preact/hooks';
import type { alarms } from './alarms';
import { precisionOf, recallOf } from './counts';

/** The picture's right edge, and the heights of its top and of the border between its two bands. */
const [RIGHT, TOP, BORDER] = [70, 10, 5.6];

/** Height within a band means nothing. It only keeps the marks apart, and none may leave the picture. */
const band = (percents: readonly number[], middle: number, reach: number): Point[] =>
  percents
    .map((percent, row) => [Math.min(percent, RIGHT), middle + reach * spread(row)])
    .sort(([a], [b]) => a - b);

export default sceneLab<typeof alarms>(({ values: { threshold }, result, bind, shows }) => {
  const counts = result.table[threshold];
  const { found, missed, falseAlarms } = counts;
  const damaged = useMemo(() => band(result.damaged, 7.3, 1.3), [result]);
  const undamaged = useMemo(() => band(result.undamaged, 2.4, 2.1), [result]);
  const hasLine = shows('threshold');
  const isAlarm = ([percent]: Point): boolean => hasLine && percent >= threshold;
  const isQuiet = (point: Point): boolean => !isAlarm(point);
  const highlight = { tone: 'heldOut', faint: true } as const;

  return {
    title: 'Which aircraft get inspected?',
    description:
      'Each strike lies at the probability of damage that the model gave it. Damaged aircraft lie further right on the whole, but the two classes overlap, and few reach 50%.',
    rows: () =>
      result.table.map((row, percent) => ({
        'Threshold (%)': percent,
        Found: row.found,
        Missed: row.missed,
        'False alarms': row.falseAlarms,
        Cleared: row.cleared,
      })),
    x: { label: 'The model’s probability of damage (%)', domain: [0, RIGHT], ticks: 6 },
    y: { domain: [0, TOP], ticks: [] },
    layers: {
      allDamaged: boxes([[0, BORDER, RIGHT, TOP]], highlight),
      allAlarms: boxes([[threshold, 0, RIGHT, TOP]], highlight),
      strikes: [
        dots(undamaged.filter(isQuiet), { tone: 'context', size: 'tiny' }),
        dots(hasLine ? damaged.filter(isAlarm) : damaged, {
          group: 1,
          name: hasLine ? 'Found' : undefined,
        }),
        label([30, 9.4], 'Damaged'),
        label([30, 5.1], 'Not damaged'),
      ],
      threshold: [
        dots(damaged.filter(isQuiet), { tone: 'wrong', name: 'Missed' }),
        // Each list ends at the threshold, so that a drag redraws only its end.
        dots(undamaged.filter(isAlarm).reverse(), {
          tone: 'wrong',
          shape: 'circle',
          size: 'small',
          name: 'False alarm',
        }),
        handle({ x: bind.threshold }),
      ],
    },
    panels: {
      recall: null,
      precision: null,
      scores: (
        <Scores
          name="On the validation set"
          scores={{
            Recall: shows('recall') && recallOf(counts),
            Precision: shows('precision') && precisionOf(counts),
          }}
        />
      ),
    },
    sentence: hasLine && `Found: ${found}. Missed: ${missed}. False alarms: ${falseAlarms}.`,
    onlyInSteps: ['allDamaged'],
  };
});
