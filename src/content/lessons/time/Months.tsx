import { Chart, COLOURS, formatNumber, type ChartSize, type Lab } from 'honest-score/kit';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { yearOf, YEARS_AHEAD } from './calendar';
import type { forecast } from './forecast';
import { Timeline, TIMELINE_HEIGHT, YEARS_BACK } from './Timeline';

const heightOf = ({ narrow }: ChartSize): number => (narrow ? 290 : 430);

/** The years round the present: each test month's prediction, joined to its true value. */
export function Months({ lab }: { readonly lab: Lab<typeof forecast> }): JSX.Element {
  const { months, ppm, drawn } = lab.result;
  const { present } = lab.computedWith;
  const { side } = lab.values;
  const [start, end] = [present - YEARS_BACK, present + YEARS_AHEAD];
  const shown = useMemo(() => {
    const predictions = new Map(
      [drawn[side], drawn.future].flatMap(({ rows, predicted }) =>
        rows.map((row, i) => [row, predicted[i]] as const),
      ),
    );
    return months
      .map((month, row) => ({
        year: yearOf(month),
        ppm: ppm[row],
        predicted: predictions.get(row),
      }))
      .filter(({ year }) => year >= start && year < end);
  }, [drawn, side]);
  const tested = shown.filter(({ predicted }) => predicted !== undefined);
  return (
    <Chart
      name="Rings are predictions; bars are their errors"
      description={`Carbon dioxide rises year by year, with a wave in each year. ${
        side === 'before'
          ? 'Before the present, test months are scattered among training months.'
          : 'The last five years before the present are all test months.'
      } After the present there are no training months.`}
      table={() => ({
        columns: ['Year', 'Month', 'Measured (ppm)', 'Predicted (ppm)'],
        rows: tested.map(({ year, ppm, predicted = 0 }) => [
          String(Math.floor(year)),
          Math.round(12 * (year % 1)) + 1,
          formatNumber(ppm, '.1f'),
          formatNumber(predicted, '.1f'),
        ]),
      })}
      dependsOn={[drawn, side]}
      overlay={(size) => <Timeline lab={lab} width={size.width} height={heightOf(size)} />}
      draw={(Plot, size) => {
        const r = size.narrow ? 1.6 : 2.4;
        const label = { frameAnchor: 'top', dy: 4, fill: COLOURS.ink, fontWeight: 600 } as const;
        return {
          height: heightOf(size),
          marginLeft: 32,
          marginRight: 14,
          marginTop: 22,
          marginBottom: TIMELINE_HEIGHT + 28,
          x: {
            domain: [start, end],
            ticks: [present - YEARS_AHEAD, present, end],
            tickFormat: String,
            label: null,
          },
          y: {
            insetTop: 12,
            insetBottom: 6,
            ticks: 4,
            grid: true,
            label: 'Carbon dioxide (ppm), by year',
            labelArrow: 'none',
          },
          marks: [
            Plot.rect([0], { x1: present, x2: end, fill: COLOURS.context, fillOpacity: 0.14 }),
            Plot.ruleX([present], { stroke: COLOURS.ink, strokeWidth: 1.5 }),
            Plot.text(['The past'], { ...label, x: present, dx: -6, textAnchor: 'end' }),
            Plot.text(['The future'], { ...label, x: present, dx: 6, textAnchor: 'start' }),
            Plot.line(shown, { x: 'year', y: 'ppm', stroke: COLOURS.context, strokeWidth: 1 }),
            Plot.dot(
              shown.filter(({ predicted }) => predicted === undefined),
              { x: 'year', y: 'ppm', r, fill: COLOURS.context },
            ),
            Plot.ruleX(tested, {
              x: 'year',
              y1: 'ppm',
              y2: 'predicted',
              stroke: COLOURS.wrong,
              strokeWidth: size.narrow ? 1 : 1.5,
            }),
            Plot.dot(tested, {
              x: 'year',
              y: 'predicted',
              r: r + 0.3,
              stroke: COLOURS.heldOut,
              strokeWidth: 1.2,
              fill: COLOURS.paper,
            }),
          ],
        };
      }}
    />
  );
}
