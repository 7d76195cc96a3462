import { COLOURS, shapesAt, groupStyle, DragValue, type Binding } from 'honest-score/kit';
import type { JSX } from 'preact';
import type { memory } from './experiment';
import { FOLDS, SPECIES } from './memoriser';

interface Props {
  readonly fold: Binding<NonNullable<typeof memory.view>['fold']>;
  /** The labels of the birds in each fold. */
  readonly folds: readonly (readonly string[])[];
}

const [BLOCK, HEIGHT, ACROSS] = [68, 54, 6];

/** The five folds side by side, with a frame that the reader drags onto the one to be tested. */
export function FoldStrip({ fold, folds }: Props): JSX.Element {
  const { value } = fold;
  return (
    <div data-surface style={{ position: 'relative', flex: '1 1 18rem', maxWidth: '27rem' }}>
      <svg
        class="diagram"
        viewBox={`0 0 ${FOLDS * BLOCK} ${HEIGHT}`}
        style={{ display: 'block' }}
        aria-hidden="true"
      >
        {folds.map((labels, place) => {
          const groups = labels.map((name) => SPECIES.indexOf(name)).sort();
          const spots = groups.map((_, i) => [
            11.5 + 9 * (i % ACROSS),
            26 + 9 * Math.floor(i / ACROSS),
          ]);
          const isTest = place + 1 === value;
          return (
            <g
              transform={`translate(${place * BLOCK})`}
              style={{ cursor: 'pointer' }}
              onClick={() => fold.set(place + 1)}
            >
              <rect
                x={2}
                y={1}
                width={BLOCK - 4}
                height={HEIGHT - 2}
                rx={6}
                fill={COLOURS.context}
                fill-opacity={0.1}
              />
              <text
                x={BLOCK / 2}
                y={15}
                style={isTest ? { fill: COLOURS.heldOut, fontWeight: 700 } : {}}
              >
                {isTest ? `↔ ${value}: test` : `${place + 1}: train`}
              </text>
              {SPECIES.map((_, group) => (
                <path
                  fill={groupStyle(group).colour}
                  d={shapesAt(
                    spots.filter((__, i) => groups[i] === group),
                    groupStyle(group).symbol,
                    3.1,
                  )}
                />
              ))}
            </g>
          );
        })}
      </svg>
      <DragValue
        for={fold}
        across={(place) => (place - 0.5) / FOLDS}
        text={`Fold ${value} of ${FOLDS}`}
        look="frame"
        style={{ width: `${100 / FOLDS}%` }}
      />
    </div>
  );
}
