import * as kit from 'honest-score/kit';
import { range } from 'honest-score/ml';
import { useMemo } from 'preact/hooks';
import type { snow } from './experiment';
import { COLDEST, THRESHOLDS, WARMEST } from './rule';

/** The heights at which the snow days' piles start, and the picture ends. */
const [SNOW_FLOOR, TOP] = [41, 68];

/** A dot for each day, so many abreast in each degree's pile. */
function stacked(
  counts: readonly number[],
  abreast: number,
  floor: number,
  rise: number,
): kit.Point[] {
  return counts.flatMap((count, pile) =>
    range(count).map((i) => [
      THRESHOLDS[pile] - ((i % abreast) + 0.5) / abreast,
      floor + rise * Math.floor(i / abreast),
    ]),
  );
}

export default kit.sceneLab<typeof snow>(({ values: { days, threshold }, result, bind, shows }) => {
  const { piles, never, rules } = result[days];
  const yours = rules[THRESHOLDS.indexOf(threshold)];
  const [snowy, others] = useMemo(
    () => [stacked(piles.snow, 1, SNOW_FLOOR, 2.8), stacked(piles.other, 3, 1, 0.85)],
    [piles],
  );
  const line = shows('rule') ? threshold : -Infinity;
  const [alarms, cleared] = [yours.falseAlarms, yours.rightlyClear].map((n) =>
    kit.formatNumber(n, ',d'),
  );

  return {
    title: 'Race against “never snow”',
    description:
      'One dot for each day, piled by its lowest temperature. The few snow days are all cold, but at every temperature far more days have no snow. The rule says snow to the left of the line.',
    rows: () => ({ 'Up to (°C)': THRESHOLDS, 'Snow days': piles.snow, 'Other days': piles.other }),
    x: { label: 'The day’s lowest temperature (°C)', domain: [COLDEST, WARMEST], ticks: 5 },
    y: { domain: [0, TOP], ticks: [] },
    layers: {
      others: kit.dots(others, { tone: 'context', size: 'tiny', name: 'No snow' }),
      snow: kit.dots(
        snowy.filter(([x]) => x <= line || !shows('mistakes')),
        { group: 0, name: line < COLDEST && shows('mistakes') ? undefined : 'Snow' },
      ),
      mistakes: [
        kit.dots(
          snowy.filter(([x]) => x > line),
          { tone: 'wrong', size: 'large', name: 'Missed' },
        ),
        shows('rule') &&
          kit.dots(
            others.filter(([x]) => x <= line),
            { tone: 'wrong', shape: 'circle', size: 'tiny', name: 'False alarm' },
          ),
      ],
      rule: [
        kit.boxes([[COLDEST, 0, threshold, TOP]], { tone: 'heldOut', faint: true }),
        threshold > -2 && kit.label([threshold, TOP], 'says snow', { side: 'left' }),
        threshold < 11 && kit.label([threshold, TOP], 'says no snow', { side: 'right' }),
        kit.handle({ x: bind.threshold }),
      ],
    },
    panels: {
      counts: (
        <kit.NumberTable
          columns={['The truth', 'Says snow', 'Says no snow']}
          rows={[
            ['Snow', `${yours.found} found`, <span class="bad">{yours.missed} missed</span>],
            ['No snow', <span class="bad">{alarms} false alarms</span>, `${cleared} right`],
          ]}
        />
      ),
      accuracy: (
        <kit.Scores
          name="Accuracy"
          scores={{ 'Never snow': never.accuracy, 'Your rule': shows('rule') && yours.accuracy }}
        />
      ),
      balanced: (
        <kit.Scores
          name="Balanced accuracy"
          scores={{ 'Never snow': never.balanced, 'Your rule': yours.balanced }}
        />
      ),
    },
    onlyInSteps: ['counts'],
  };
});
