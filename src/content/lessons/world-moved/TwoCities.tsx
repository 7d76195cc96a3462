import * as kit from 'honest-score/kit';
import { useMemo } from 'preact/hooks';
import type { move } from './experiment';
import { countInside, REACH, TEMPERATURES, WINDS, type Reading } from './window';

const NAMES = { seattle: 'Seattle', newYork: 'New York' } as const;
const CITIES = ['seattle', 'newYork'] as const;
const KINDS = ['Wet', 'Dry'];
const kindOf = ([, , isWet]: Reading): string => KINDS[1 - isWet];

/** Slides an end of the model's line along it, until it is no lower than the picture's floor. */
function aboveFloor([[x1, y1], [x2, y2]]: number[][]): number[][] {
  const start = y1 >= 0 ? [x1, y1] : [x1 - (y1 * (x2 - x1)) / (y2 - y1), 0];
  return [start, [x2, y2]];
}

export default kit.sceneLab<typeof move>(({ values, result, bind }) => {
  const { city, temperature, wind } = values;
  const { readings, scores, wetShare, winds } = result;
  const drawn = useMemo(() => readings[city].filter((_, day) => day % 4 === 0), [readings, city]);
  const days = useMemo(
    () =>
      kit.classDots(
        drawn.map((day) => day.slice(0, 2)),
        drawn.map(kindOf),
        KINDS,
        { size: 'small' },
      ),
    [drawn],
  );
  const border = aboveFloor(result.border);
  const [left, right] = [temperature - REACH[0], temperature + REACH[0]];
  const [bottom, top] = [wind - REACH[1], wind + REACH[1]];
  const [coldest, hottest] = TEMPERATURES;
  const counts = CITIES.map((one) => {
    const { days, wet } = countInside(readings[one], values);
    return [NAMES[one], days, days < 10 ? 'too few' : kit.percent(wet / days, 0)];
  });

  return {
    title: 'Take the model to New York',
    description: `Days in ${NAMES[city]}, by temperature and wind. In Seattle the wet days are the cool, windy ones. In New York, wet and dry days are mixed everywhere.`,
    rows: () =>
      drawn.map((day) => ({ 'Highest (°C)': day[0], 'Wind (m/s)': day[1], Day: kindOf(day) })),
    x: { label: `Highest temperature in ${NAMES[city]} (°C)`, domain: TEMPERATURES },
    y: { label: 'Wind (m/s)', domain: WINDS, ticks: [0, 5, 10] },
    layers: {
      model: [
        kit.areas([[[coldest, 0], ...border, [hottest, Infinity], [coldest, Infinity]]], {
          group: 0,
          faint: true,
        }),
        kit.lines([border], { group: 0 }),
        kit.label([coldest, 12], 'says wet', { side: 'right' }),
        kit.label([hottest, 0.6], 'says dry', { side: 'left' }),
      ],
      days,
      winds: [
        kit.rule({ y: winds[city] }, { bold: true, name: `Mean wind in ${NAMES[city]}` }),
        kit.rule(
          { y: winds[city === 'seattle' ? 'newYork' : 'seattle'] },
          { dashed: true, name: `In ${city === 'seattle' ? NAMES.newYork : NAMES.seattle}` },
        ),
      ],
      window: [
        kit.curve([left, left, right, right, left], [bottom, top, top, bottom, bottom], {
          bold: true,
        }),
        kit.handle({ x: bind.temperature, y: bind.wind, label: 'Window' }),
      ],
    },
    panels: {
      score: (
        <kit.Scores
          name={`Accuracy in ${NAMES[city]}`}
          scores={{ 'Seattle’s model': scores[city], 'Always dry': 1 - wetShare[city] }}
        />
      ),
      inside: <kit.NumberTable columns={['In the window', 'Days', 'Wet']} rows={counts} />,
    },
    onlyInSteps: ['winds', 'score'],
  };
});
