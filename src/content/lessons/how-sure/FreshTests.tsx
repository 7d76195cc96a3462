import { dots, label, lines, piled, sceneLab, type Point } from 'honest-score/kit';
import { bracket } from './bracket';
import type { fresh } from './fresh';

const [LEFT, RIGHT] = [50, 102];
/** Heights, counted in dots of the pile. The days lie above the pile. */
const [GAP, PILE_TOP, DAYS_BOTTOM, TOP] = [18, 29, 35, 50];

/** A place for each day of a test, in rows. */
function placesOf(size: number): Point[] {
  const across = size === 25 ? size : 2 * Math.sqrt(size);
  return Array.from({ length: size }, (_, day) => [
    LEFT + ((RIGHT - LEFT) * ((day % across) + 0.5)) / across,
    TOP - ((TOP - DAYS_BOTTOM) * (Math.floor(day / across) + 0.5)) / (size / across),
  ]);
}

export default sceneLab<typeof fresh>(({ values: { test, size }, result, shows }) => {
  const { truth, bySize } = result;
  const { marks, scores, standardError } = bySize.find((tests) => tests.size === size) ?? bySize[0];
  const [places, pile] = [placesOf(size), piled(scores.slice(0, test).map(Math.round))];
  const marked = (mark: string): Point[] =>
    places.filter((_, day) => marks[test - 1][day] === mark);
  const latest = pile[test - 1];
  const daySize = size > 100 ? 'tiny' : 'normal';

  return {
    title: 'One model, many tests',
    description:
      'Above are the days of one test, each marked right or wrong. Below, each test is a dot, piled by its score. The pile centres on the true accuracy, and is narrower for larger tests.',
    rows: () => scores.map((score, i) => ({ Test: i + 1, 'Accuracy (%)': score })),
    x: { label: 'Accuracy on the test (%)', domain: [LEFT, RIGHT], ticks: [60, 70, 80, 90, 100] },
    y: { domain: [0, TOP], ticks: [] },
    layers: {
      days: [
        dots(marked('1'), { tone: 'context', size: daySize, name: 'Right' }),
        dots(marked('0'), { tone: 'wrong', size: daySize, name: 'Wrong' }),
      ],
      pile: [
        dots(pile, { tone: 'heldOut', shape: 'circle', size: 'small', name: 'Score' }),
        !shows('error') && [
          dots([latest], { tone: 'heldOut', shape: 'circle', size: 'large' }),
          label(latest, `test ${test}`, { side: scores[test - 1] < truth ? 'left' : 'right' }),
        ],
      ],
      truth: [
        lines([[0, PILE_TOP].map((y) => [truth, y])], { dashed: true, name: 'Truth' }),
        !shows('error') && label([truth, PILE_TOP], 'true accuracy', { side: 'above' }),
      ],
      gap: [
        lines([[latest, [latest[0], GAP]]], { tone: 'heldOut' }),
        bracket([latest[0], truth], GAP, 0.8),
        label([Math.min(latest[0], truth), GAP], 'sampling error', { side: 'left' }),
      ],
      error: bracket(
        [truth - standardError, truth + standardError],
        PILE_TOP,
        0.8,
        '± 1 standard error',
      ),
    },
    onlyInSteps: ['gap'],
    sentence: shows('error') ? (
      <>
        With {size} days, the standard error is <b>{standardError.toFixed(1)} points</b>.
      </>
    ) : (
      <>
        Test {test} has {marked('1').length} of its {size} days right. It scores{' '}
        <b>{Math.round(scores[test - 1])}%</b>.
      </>
    ),
  };
});
