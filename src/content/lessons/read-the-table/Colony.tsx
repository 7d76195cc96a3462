import {
  Chart,
  COLOURS,
  shapesAt,
  groupStyle,
  DragValue,
  type Binding,
  type ChartSize,
} from 'honest-score/kit';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ofSpecies, SPECIES, type Bird } from './cleaning';
import type { rules } from './experiment';

type Limit = Binding<NonNullable<typeof rules.view>['limit']>;

const [LEFT, RIGHT] = [2600, 6400];
const STACK_WIDTH = 100;
/** Birds with no mass stand to the left of the axis, this many grams along it. */
const NO_MASS = 2350;
const START = 2200;
const MARGINS = { marginLeft: 54, marginRight: 14, marginTop: 42, marginBottom: 38 };
/** The room above and below a species’ middle line that its first bird leaves free, in birds. */
const GAP = 0.7;

interface Stacks {
  readonly spots: { bird: Bird; group: number; x: number; y: number }[];
  readonly middles: number[];
  readonly bottom: number;
}

/** Stacks each species by mass: males upwards, females downwards, and the rest on the middle line. */
function arrange(birds: readonly Bird[]): Stacks {
  let bottom = 0;
  const middles: number[] = [];
  const spots = SPECIES.flatMap((name, group) => {
    const heights = new Map<string, number>();
    const stacked = ofSpecies(birds, name).map((bird) => {
      // Rounding up keeps a whole stack on one side of the limit.
      const x =
        bird.mass === null ? NO_MASS : (Math.ceil(bird.mass / STACK_WIDTH) - 0.5) * STACK_WIDTH;
      const height = (heights.get(`${x} ${bird.sex}`) ?? 0) + 1;
      heights.set(`${x} ${bird.sex}`, height);
      const direction = bird.sex === null ? 0 : bird.sex === 'MALE' ? -1 : 1;
      return { bird, group, x, y: direction * (height + GAP) };
    });
    const offsets = stacked.map(({ y }) => y);
    const middle = bottom + Math.max(6.5, 1 - Math.min(...offsets));
    middles.push(middle);
    bottom = middle + Math.max(...offsets) + 1;
    return stacked.map((spot) => ({ ...spot, y: middle + spot.y }));
  });
  return { spots, middles, bottom };
}

interface Props {
  readonly birds: readonly Bird[];
  readonly dropped: ReadonlySet<Bird>;
  readonly limit: Limit;
}

const heightOf = ({ narrow }: ChartSize): number => (narrow ? 380 : 530);

/** The birds and the limit. They are a layer of their own, so that they follow the hand at once. */
function Layer({
  stacks: { spots, bottom },
  dropped,
  limit,
  size,
}: Omit<Props, 'birds'> & { stacks: Stacks; size: ChartSize }): JSX.Element {
  const { marginLeft, marginRight, marginTop, marginBottom } = MARGINS;
  const { width, narrow } = size;
  const tall = heightOf(size) - marginTop - marginBottom;
  const xOf = (grams: number): number =>
    marginLeft + ((grams - START) * (width - marginLeft - marginRight)) / (RIGHT - START);
  const placesOf = (isKept: (spot: Stacks['spots'][number]) => boolean): number[][] =>
    spots.filter(isKept).map(({ x, y }) => [xOf(x), marginTop + (tall * y) / bottom]);
  const line = xOf(limit.value);
  const toLeft = limit.value > 4500;
  return (
    <>
      <svg class="overlay diagram" viewBox={`0 0 ${width} ${heightOf(size)}`} aria-hidden="true">
        <rect
          x={line}
          y={marginTop}
          width={xOf(RIGHT) - line}
          height={tall}
          fill={COLOURS.wrong}
          fill-opacity={0.07}
        />
        {SPECIES.map((_, i) => (
          <path
            d={shapesAt(
              placesOf(({ bird, group }) => group === i && !dropped.has(bird)),
              groupStyle(i).symbol,
              narrow ? 2.4 : 3.8,
            )}
            fill={groupStyle(i).colour}
          />
        ))}
        <path
          d={shapesAt(
            placesOf(({ bird }) => dropped.has(bird)),
            'cross',
            narrow ? 2.9 : 4.4,
          )}
          stroke={COLOURS.wrong}
          stroke-width={narrow ? 1.4 : 1.9}
        />
        <path
          d={`M${line} ${marginTop - 8}V${marginTop + tall}`}
          stroke={COLOURS.ink}
          stroke-width={1.5}
        />
        <text
          x={line + (toLeft ? -28 : 28)}
          y={22}
          style={{
            textAnchor: toLeft ? 'end' : 'start',
            fill: COLOURS.ink,
            fontSize: 13,
            fontWeight: 650,
          }}
        >
          {`Drop above ${limit.value} g`}
        </text>
      </svg>
      <DragValue
        for={limit}
        across={(grams) => xOf(grams) / width}
        text={`${limit.value} g`}
        style={{ top: 0, width: '2.6rem' }}
      />
    </>
  );
}

/** Every bird in the file, with a cross for each one that the rules drop. */
export function Colony({ birds, dropped, limit }: Props): JSX.Element {
  const stacks = useMemo(() => arrange(birds), [birds]);
  return (
    <Chart
      name="One shape for each bird; × is dropped"
      description={`The birds of each species are stacked by body mass and sex. Gentoos are much the heaviest, and males are heavier than females. ${dropped.size} birds are crossed out.`}
      table={() => ({
        columns: ['Row', 'Species', 'Island', 'Mass (g)', 'Sex', 'Kept'],
        rows: birds.map((bird) => [
          bird.row,
          bird.species,
          bird.island,
          bird.mass ?? 'blank',
          bird.sex ?? 'blank',
          dropped.has(bird) ? 'no' : 'yes',
        ]),
      })}
      dependsOn={[stacks]}
      overlay={(size) => <Layer {...{ stacks, dropped, limit, size }} />}
      draw={(Plot, size) => {
        const { middles, bottom } = stacks;
        const atLeft = { frameAnchor: 'left', dx: 1 - MARGINS.marginLeft } as const;
        const lines = (offset: number, text: string): ReturnType<typeof Plot.text> =>
          Plot.text(middles, {
            ...atLeft,
            y: (y) => y + offset,
            text: () => text,
            fontSize: size.narrow ? 11 : 12,
          });
        return {
          ...MARGINS,
          height: heightOf(size),
          x: {
            domain: [START, RIGHT],
            ticks: [NO_MASS, 3000, 4000, 5000, 6000],
            tickFormat: (mass: number) => (mass === NO_MASS ? 'blank' : String(mass)),
            label: 'Body mass (g)',
            labelAnchor: 'center',
            labelArrow: 'none',
            labelOffset: 34,
          },
          y: { domain: [bottom, 0], axis: null },
          marks: [
            Plot.ruleY(middles, {
              x1: LEFT,
              x2: RIGHT,
              y: (y) => y,
              stroke: COLOURS.context,
              strokeOpacity: 0.35,
            }),
            Plot.text(SPECIES, {
              ...atLeft,
              y: (_, i) => middles[i] - 5,
              fill: COLOURS.ink,
              fontWeight: 650,
            }),
            lines(-2.3, 'male'),
            lines(0, 'sex blank'),
            lines(2.3, 'female'),
          ],
        };
      }}
    />
  );
}
