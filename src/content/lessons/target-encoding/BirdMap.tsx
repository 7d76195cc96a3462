import { Chart, COLOURS, shapesAt, Legend, type ChartSize } from 'honest-score/kit';
import type { JSX } from 'preact';
import type { Trial } from './encode';

interface Props extends Omit<Trial, 'folds'> {
  readonly mass: readonly number[];
  readonly tagOf: readonly number[];
  readonly isTest: readonly boolean[];
  readonly description: string;
}

const [LIGHTEST, HEAVIEST] = [2500, 6500];
const MARGINS = { marginTop: 24, marginRight: 6, marginBottom: 38, marginLeft: 42 };

const heightOf = ({ narrow }: ChartSize): number => (narrow ? 250 : 380);
const fractionOf = (grams: number): number => (grams - LIGHTEST) / (HEAVIEST - LIGHTEST);

/** The test birds are drawn over the chart, not in it, so that they can slide to their new places. */
export function BirdMap({ mass, tagOf, isTest, encoded, line, description }: Props): JSX.Element {
  const axis = {
    domain: [LIGHTEST, HEAVIEST],
    ticks: 4,
    tickFormat: String,
    labelArrow: 'none',
  } as const;
  const testBirds = (size: ChartSize): string => {
    const width = size.width - MARGINS.marginLeft - MARGINS.marginRight;
    const height = heightOf(size) - MARGINS.marginTop - MARGINS.marginBottom;
    const places = mass.map((grams, row) => [
      MARGINS.marginLeft + width * fractionOf(encoded[row]),
      MARGINS.marginTop + height * (1 - fractionOf(grams)),
    ]);
    return shapesAt(
      places.filter((_, row) => isTest[row]),
      'diamond',
      size.narrow ? 4 : 5.6,
    );
  };
  return (
    <Chart
      name="The line is the model’s prediction"
      description={description}
      legend={
        <Legend
          groups={[
            { label: 'Training bird', glyph: '•', colour: COLOURS.context },
            { label: 'Test bird', glyph: '◆', colour: COLOURS.heldOut },
          ]}
        />
      }
      table={() => ({
        columns: ['Tag', 'Part', 'Encoded tag (g)', 'Mass (g)'],
        rows: mass.map((grams, row) => [
          tagOf[row],
          isTest[row] ? 'test' : 'training',
          encoded[row],
          grams,
        ]),
      })}
      dependsOn={[encoded]}
      overlay={(size) => (
        <svg
          class="overlay"
          viewBox={`0 0 ${size.width} ${heightOf(size)}`}
          aria-hidden="true"
          fill={COLOURS.heldOut}
          stroke={COLOURS.paper}
        >
          <path class="slides" d={testBirds(size)} />
        </svg>
      )}
      draw={(Plot, size) => ({
        ...MARGINS,
        height: heightOf(size),
        grid: true,
        x: {
          ...axis,
          label: 'Encoded tag: a mean mass (g)',
          labelAnchor: 'center',
          labelOffset: 34,
        },
        y: { ...axis, label: 'The bird’s own mass (g)' },
        marks: [
          Plot.geo(
            {
              type: 'MultiPoint',
              coordinates: mass.flatMap((grams, row) =>
                isTest[row] ? [] : [[encoded[row], grams]],
              ),
            },
            { r: size.narrow ? 1.8 : 2.6, fill: COLOURS.context, fillOpacity: 0.7 },
          ),
          Plot.line(
            [LIGHTEST, HEAVIEST].map((x) => [x, line.intercept + line.slope * x]),
            { stroke: COLOURS.ink, strokeWidth: 2, clip: true },
          ),
        ],
      })}
    />
  );
}
