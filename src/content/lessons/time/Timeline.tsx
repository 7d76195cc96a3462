import { COLOURS, DragValue, type Lab } from 'honest-score/kit';
import { range } from 'honest-score/ml';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { FIRST_YEAR, yearOf, YEARS_AHEAD } from './calendar';
import type { forecast } from './forecast';

/** The room that the timeline and its handle need at the foot of a chart. */
export const TIMELINE_HEIGHT = 88;
export const YEARS_BACK = 8;
const YEARS = 64;

interface Props {
  readonly lab: Lab<typeof forecast>;
  readonly width: number;
  readonly height: number;
}

/** The whole record in small, with a handle for the present and a box round the years drawn above. */
export function Timeline({ lab, width, height }: Props): JSX.Element {
  const { months, ppm } = lab.result;
  const { value } = lab.bind.present;
  const x = (year: number): number => ((year - FIRST_YEAR) / YEARS) * width;
  const top = height - TIMELINE_HEIGHT;
  const floor = top + 42;
  // The record is the same in every result, and too long to trace again at each move of the hand.
  const record = useMemo(
    () =>
      months
        .map(
          (month, row) =>
            `${x(yearOf(month)).toFixed(1)} ${(floor - 0.38 * (ppm[row] - 310)).toFixed(1)}`,
        )
        .join('L'),
    [width, floor],
  );
  return (
    <>
      <svg class="overlay" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <rect
          x={x(value - YEARS_BACK)}
          y={top}
          width={x(FIRST_YEAR + YEARS_BACK + YEARS_AHEAD)}
          height={floor - top}
          fill={COLOURS.heldOut}
          fill-opacity="0.14"
        />
        <path d={`M${record}M0 ${floor}H${width}`} fill="none" stroke={COLOURS.context} />
        <path d={`M${x(value)} ${top}V${height - 24}`} stroke={COLOURS.ink} stroke-width="1.5" />
        <g class="diagram">
          <text y={top + 14} style={{ textAnchor: 'start' }}>
            The whole record
          </text>
          {range(4).map((i) => (
            <text x={x(1960 + 20 * i) + 4 * (1 - i)} y={floor + 13}>
              {Math.abs(1960 + 20 * i - value) > 9 && 1960 + 20 * i}
            </text>
          ))}
        </g>
      </svg>
      <DragValue
        for={lab.bind.present}
        across={(year) => x(year) / width}
        text={`The start of ${value}`}
        style={{ width: '4.4rem' }}
      >
        {value}
      </DragValue>
    </>
  );
}
