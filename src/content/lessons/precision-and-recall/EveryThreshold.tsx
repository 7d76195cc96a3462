import {
  areas,
  curve,
  dots,
  formatNumber,
  label,
  lines,
  percent,
  sceneLab,
  type Point,
} from 'honest-score/kit';
import { useMemo } from 'preact/hooks';
import { countsAt, precisionOf, recallOf, turningCounts, type Counts } from './counts';
import type { curves } from './experiment';

const SHARE = { domain: [0, 1.03], ticks: [0, 0.5, 1], format: '.0%' } as const;

/** These thresholds are named on the curve. */
const NAMED = { 'high threshold': 50, 'low threshold': 10 };

export default sceneLab<typeof curves>(({ values, result, shows }) => {
  const [{ copies, share, ...area }, isRoc] = [result[values.damage], values.curve === 'roc'];
  function pointOf(counts: Counts): Point {
    if (isRoc) return [counts.falseAlarms / result.undamaged.length, recallOf(counts)];
    return [recallOf(counts), precisionOf({ ...counts, falseAlarms: copies * counts.falseAlarms })];
  }
  const pointAt = (threshold: number): Point => pointOf(countsAt(result, threshold));
  const path = useMemo(() => {
    const points = turningCounts(result).map(pointOf);
    // Average precision is the area under steps.
    const steps = points.flatMap((point, i) => [[points[i - 1]?.[0] ?? 0, point[1]], point]);
    return isRoc ? [[0, 0], ...points] : steps;
  }, [result, isRoc, copies]);
  const [across, up] = isRoc ? ['False positive rate', 'Recall'] : ['Recall', 'Precision'];
  const name = isRoc ? 'AUC' : 'average precision';
  const here = pointAt(values.threshold);
  const [falseAlarms, undamaged] = [
    countsAt(result, values.threshold).falseAlarms,
    result.undamaged.length,
  ].map((count) => formatNumber(copies * count, ',d'));
  const noSkill = isRoc ? [0, 1] : [share, share];

  return {
    title: isRoc ? 'The ROC curve' : 'Every threshold at once',
    description: `${up} against ${across.toLowerCase()}. The curve lies above the line of alarms given at random.`,
    rows: () => path.map(([x, y]) => ({ [across]: x, [up]: y })),
    x: { ...SHARE, label: across },
    y: { ...SHARE, label: up },
    layers: {
      area: [
        isRoc && areas([[[0, 0], ...path, [1, 0]]], { tone: 'heldOut', faint: true }),
        curve([0, 1], noSkill, { tone: 'context', dashed: true, name: 'Random alarms' }),
        !isRoc && curve([0, 1], [area.precision, area.precision]),
        label(
          [0.72, isRoc ? 0.2 : area.precision + 0.06],
          `${name}: ${area[values.curve].toFixed(2)}`,
        ),
      ],
      curve: lines([path], { tone: 'heldOut', bold: true }),
      yours: dots([here], { size: 'large', name: 'Your threshold' }),
      named: Object.entries(NAMED).map(([words, one]) => {
        const [x, y] = pointAt(one);
        return [
          dots([[x, y]], { tone: 'context', size: 'large' }),
          label([x, y - 0.04], words, { side: isRoc ? 'right' : 'below' }),
        ];
      }),
    },
    onlyInSteps: ['named'],
    sentence:
      shows('yours') &&
      (isRoc
        ? `${falseAlarms} of ${undamaged} undamaged aircraft get an alarm: ${percent(here[0], 0)}. Recall is ${percent(here[1], 0)}.`
        : `Recall ${percent(here[0], 0)}, precision ${percent(here[1], 0)}.`),
  };
});
