import {
  Chart,
  COLOURS,
  DragValue,
  formatNumber,
  type Binding,
  type ChartSize,
} from 'honest-score/kit';
import { range } from 'honest-score/ml';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { snow } from './experiment';
import { COLDEST, THRESHOLDS, WARMEST, type Marks, type Piles } from './rule';

interface Props {
  readonly piles: Piles;
  readonly marks: Marks;
  readonly threshold: Binding<NonNullable<typeof snow.view>['threshold']>;
}

const SIDE = 14;
const DOTS_ACROSS = 3;

/** Heights in the drawing’s pixels, from the top. The dots stand on the two floors. */
function layoutOf({ width, narrow }: ChartSize): {
  perDegree: number;
  top: number;
  snowFloor: number;
  otherFloor: number;
} {
  const [snowFloor, otherFloor] = narrow ? [132, 322] : [152, 446];
  return { perDegree: (width - 2 * SIDE) / (WARMEST - COLDEST), top: 42, snowFloor, otherFloor };
}

/** The days and the line. They are a layer of their own, so that they follow the hand at once. */
function Layer({ piles, marks, threshold, size }: Props & { size: ChartSize }): JSX.Element {
  const { value } = threshold;
  const { width, narrow } = size;
  const { perDegree, top, snowFloor, otherFloor } = layoutOf(size);
  const xOf = (degrees: number): number => SIDE + (degrees - COLDEST) * perDegree;
  const line = xOf(value);
  const kinds = {
    snow: { across: 1, floor: snowFloor, step: narrow ? 7 : 9.5, colour: COLOURS.ink },
    other: {
      across: DOTS_ACROSS,
      floor: otherFloor,
      step: narrow ? 3.3 : 5.5,
      colour: COLOURS.context,
    },
  };
  // A line of no length with round ends is a dot. Each pile is one path, and a move changes only its colour.
  const stacks = useMemo(
    () =>
      (['snow', 'other'] as const).flatMap((kind) => {
        const { across, floor, step } = kinds[kind];
        return THRESHOLDS.map((degrees, pile) => {
          const days = range(piles[kind][pile]).map((i) => {
            const x = xOf(degrees - 1 + ((i % across) + 0.5) / across);
            return `M${x.toFixed(1)} ${(floor - step * (Math.floor(i / across) + 0.7)).toFixed(1)}h0`;
          });
          return { kind, degrees, path: days.join('') };
        }).filter(({ path }) => path);
      }),
    [piles, width],
  );

  // A label stays beside the line until it would leave the drawing. Then only its count is kept.
  const beside = (
    text: string,
    side: -1 | 1,
    y: number,
    fill: string = COLOURS.ink,
  ): JSX.Element | null => {
    const room = side < 0 ? line : width - line;
    const shown = room > 6.3 * text.length + 6 ? text : /^[\d,]*/.exec(text)?.[0];
    return room < 20 || !shown ? null : (
      <text
        x={line + 6 * side}
        y={y}
        style={{
          fill,
          textAnchor: side < 0 ? 'end' : 'start',
          fontWeight: 650,
          fontSize: narrow ? 11 : 13,
        }}
      >
        {shown}
      </text>
    );
  };
  const lanes = [top + 32, snowFloor + 34];
  const isRight = line > width / 2;
  return (
    <>
      <svg class="overlay diagram" viewBox={`0 0 ${width} ${otherFloor + 40}`} aria-hidden="true">
        <rect
          x={SIDE}
          y={top}
          width={line - SIDE}
          height={otherFloor - top}
          fill={COLOURS.context}
          fill-opacity={0.12}
        />
        <path
          d={`M${SIDE} ${snowFloor}H${width - SIDE}M${SIDE} ${otherFloor}H${width - SIDE}`}
          stroke={COLOURS.context}
        />
        {stacks.map(({ kind, degrees, path }) => (
          <path
            d={path}
            stroke={degrees <= value === (kind === 'snow') ? kinds[kind].colour : COLOURS.wrong}
            stroke-width={0.88 * kinds[kind].step}
            stroke-linecap="round"
          />
        ))}
        <path d={`M${line} ${top - 10}V${otherFloor}`} stroke={COLOURS.ink} stroke-width={1.5} />
        <g stroke={COLOURS.paper} stroke-width={3} stroke-linejoin="round" paint-order="stroke">
          {['Days with snow', 'Days without snow'].map((name, i) => (
            <text
              x={isRight ? SIDE + 4 : width - SIDE}
              y={lanes[i] - 18}
              style={{ textAnchor: isRight ? 'start' : 'end', fontStyle: 'italic', fontSize: 13 }}
            >
              {name}
            </text>
          ))}
          {line > 90 && (
            <text x={line - 27} y={22} style={{ textAnchor: 'end' }}>
              says snow
            </text>
          )}
          {width - line > 105 && (
            <text x={line + 27} y={22} style={{ textAnchor: 'start' }}>
              says no snow
            </text>
          )}
          {beside(`${marks.found} found`, -1, lanes[0])}
          {beside(`${marks.missed} missed`, 1, lanes[0], COLOURS.wrong)}
          {beside(
            `${formatNumber(marks.falseAlarms, ',d')} false alarm${marks.falseAlarms === 1 ? '' : 's'}`,
            -1,
            lanes[1],
            COLOURS.wrong,
          )}
          {beside(`${formatNumber(marks.rightlyClear, ',d')} right`, 1, lanes[1])}
        </g>
      </svg>
      <DragValue
        for={threshold}
        across={(degrees) => xOf(degrees) / width}
        text={`${value} °C`}
        style={{ top: 0, width: '2.6rem' }}
      />
    </>
  );
}

/** Every day as a dot. The line and the two floors cut the picture into a confusion matrix. */
export function DayPiles(props: Props): JSX.Element {
  const { piles, marks } = props;
  return (
    <Chart
      name="One dot for each day; drag ↔ to move the line"
      description={`Days are piled by their lowest temperature, with snow days above and the rest below. Snow days are cold, but most cold days have no snow. The rule finds ${marks.found} snow days, misses ${marks.missed}, and gives ${marks.falseAlarms} false alarms.`}
      table={() => ({
        columns: ['Lowest temperature (°C)', 'Days with snow', 'Days without snow'],
        rows: THRESHOLDS.map((top, i) => [
          `Above ${top - 1}, up to ${top}`,
          piles.snow[i],
          piles.other[i],
        ]),
      })}
      dependsOn={[]}
      overlay={(size) => <Layer {...props} size={size} />}
      draw={(_, size) => ({
        height: layoutOf(size).otherFloor + 40,
        marginLeft: SIDE,
        marginRight: SIDE,
        marginBottom: 40,
        x: {
          domain: [COLDEST, WARMEST],
          ticks: [-5, 0, 5, 10, 15],
          label: 'Lowest temperature of the day (°C)',
          labelAnchor: 'center',
          labelArrow: 'none',
          labelOffset: 36,
        },
      })}
    />
  );
}
