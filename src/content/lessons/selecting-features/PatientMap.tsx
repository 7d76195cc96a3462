import { Chart, COLOURS, shapesAt, groupStyle, Legend, type ChartSize } from 'honest-score/kit';
import type { JSX } from 'preact';

interface Props {
  readonly points: readonly (readonly number[])[];
  readonly isTest: readonly boolean[];
  /** The test patients that the model gets wrong. */
  readonly wrong: readonly number[];
  /** Both axes run from minus this to this. */
  readonly edge: number;
  readonly description: string;
}

const CLASSES = ['healthy', 'ill'];
const MARGINS = { marginTop: 24, marginRight: 6, marginBottom: 38, marginLeft: 36 };

const heightOf = ({ narrow }: ChartSize): number => (narrow ? 250 : 380);

/** The patients are drawn over the chart, not in it, so that they can slide to their new places. */
export function PatientMap({ points, isTest, wrong, edge, description }: Props): JSX.Element {
  const axis = { domain: [-edge, edge], ticks: 5, labelArrow: 'none' } as const;
  const patients = (size: ChartSize): JSX.Element => {
    const width = size.width - MARGINS.marginLeft - MARGINS.marginRight;
    const height = heightOf(size) - MARGINS.marginTop - MARGINS.marginBottom;
    const places = points.map(([x, y]) => [
      MARGINS.marginLeft + width * (0.5 + x / edge / 2),
      MARGINS.marginTop + height * (0.5 - y / edge / 2),
    ]);
    const radius = size.narrow ? 3.7 : 4.6;
    // Every test patient has a cross, so that the crosses can slide too. A right answer's has no size.
    const crosses = places.map(([x, y], row) =>
      isTest[row]
        ? shapesAt(
            [[x + 2.4 * radius, y - 2.4 * radius]],
            'cross',
            wrong.includes(row) ? 1.15 * radius : 0,
          )
        : '',
    );
    return (
      <>
        {[false, true].map((test) =>
          CLASSES.map((_, group) => (
            <path
              class="slides"
              d={shapesAt(
                places.filter((__, row) => isTest[row] === test && row % 2 === group),
                groupStyle(group).symbol,
                (test ? 1.5 : 0.85) * radius,
              )}
              fill={groupStyle(group).colour}
              fill-opacity={test ? 1 : 0.55}
              stroke={test ? COLOURS.ink : 'none'}
              stroke-width={2.5}
              paint-order="stroke"
            />
          )),
        )}
        <path class="slides" d={crosses.join('')} stroke={COLOURS.wrong} stroke-width={2.2} />
      </>
    );
  };
  return (
    <Chart
      name="Test patients are large; × marks a mistake"
      description={description}
      legend={<Legend groups={CLASSES} />}
      table={() => ({
        columns: ['Patient', 'Part', 'Columns high in the ill', 'Columns high in the healthy'],
        rows: points.map((point, row) => [
          CLASSES[row % 2],
          isTest[row]
            ? `test, answered ${wrong.includes(row) ? 'wrongly' : 'rightly'}`
            : 'training',
          ...point,
        ]),
      })}
      dependsOn={[edge]}
      overlay={(size) => (
        <svg class="overlay" viewBox={`0 0 ${size.width} ${heightOf(size)}`} aria-hidden="true">
          {patients(size)}
        </svg>
      )}
      draw={(Plot, size) => ({
        ...MARGINS,
        height: heightOf(size),
        grid: true,
        x: {
          ...axis,
          label: 'Mean of kept columns high in the ill',
          labelAnchor: 'center',
          labelOffset: 34,
        },
        y: { ...axis, label: 'Mean of kept columns high in the healthy' },
        marks: [
          Plot.line(
            [
              [-edge, -edge],
              [edge, edge],
            ],
            { stroke: COLOURS.context, strokeDasharray: '4 4' },
          ),
        ],
      })}
    />
  );
}
