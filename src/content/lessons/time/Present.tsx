import { boxes, dots, handle, label, lines, rule, sceneLab, Scores } from 'honest-score/kit';
import type { Marks, Point } from 'honest-score/kit';
import { extent, range } from 'honest-score/ml';
import { FIRST_YEAR, yearOf, YEARS_AHEAD } from './calendar';
import type { forecast } from './experiment';

const BAR_TOPS = [302, 290, 278, 266, 254];

type Answered = Record<'truth' | 'answer', Point>;

export default sceneLab<typeof forecast>(({ values, result, computedWith, bind, shows }) => {
  const [{ side, zoom }, { model }] = [values, computedWith];
  // On the whole record, the past follows the hand, and the answers catch up.
  const { present } = zoom === 'record' ? values : computedWith;
  const { months, ppm, rounds } = result;
  const errors = result.errors[model];
  const [isWhole, end] = [zoom === 'record', present + YEARS_AHEAD];
  const { from, to, ticks } = {
    months: { from: present - 2, to: present, ticks: [present - 2, present - 1] },
    years: { from: present - 7, to: end, ticks: [present - 5, present] },
    record: { from: FIRST_YEAR - 1, to: 2026, ticks: [1960, 1980, 2000, 2020] },
  }[zoom];
  const year = (row: number): number => yearOf(months[row]);
  const at = (row: number): Point => [year(row), ppm[row]];
  const isInView = (row: number): boolean => year(row) >= from && year(row) < to;
  const past = range(months.length)
    .filter((row) => isInView(row) && year(row) < present)
    .map(at);

  // A close view shows the last of the five rounds.
  const [tested, ahead] = [rounds[side].slice(-1), rounds.future].map((some) =>
    some.flatMap(({ test, answers }) =>
      test.flatMap((row, i) =>
        isInView(row) ? { truth: at(row), answer: [year(row), answers[i]] } : [],
      ),
    ),
  );
  const [truths, future] = [tested, ahead].map((rows) => rows.map(({ truth }) => truth));
  const drawn = [...past, ...future, ...[...tested, ...ahead].map(({ answer }) => answer)];
  const [low, high] = extent(drawn.map(([, y]) => y));
  const [size, testSize] =
    zoom === 'months' ? (['normal', 'large'] as const) : (['tiny', 'small'] as const);
  const answered = (rows: Answered[], name?: string): Marks => {
    const misses = rows.map(({ truth, answer }) => [truth, answer]);
    const answers = rows.map(({ answer }) => answer);
    return [
      lines(misses, { tone: 'wrong', faint: zoom !== 'months', name: name && 'Error' }),
      dots(answers, { size, name }),
    ];
  };
  // The whole record has the five rounds as bars, in the space under its line.
  const bar = (x1: number, x2: number, top: number): number[] => [x1, top, x2, top - 9];
  const trainBars = rounds[side].map(({ test }, i) =>
    bar(FIRST_YEAR, side === 'before' ? present : year(test[0]), BAR_TOPS[i]),
  );
  const testBars = rounds[side].flatMap(({ test }, i) =>
    test.map((row) => bar(year(row), year(row) + 1 / 12, BAR_TOPS[i])),
  );

  return {
    title: 'Forecast the next five years',
    description: `Carbon dioxide rises, with a wave in each year. The test months ${side === 'before' ? 'lie among' : 'come after'} the training months.`,
    rows: () =>
      [...tested, ...ahead].map(({ truth: [x, y], answer: [, answer] }) => ({
        Year: x.toFixed(2),
        'Measured (ppm)': y,
        'Answer (ppm)': answer,
      })),
    x: { domain: [from, to], ticks, format: 'd' },
    y: {
      label: 'CO₂ (ppm)',
      domain: isWhole ? [shows('rounds') ? 240 : 305, 420] : [low - 2, high + 2],
      ticks: isWhole ? [320, 360, 400] : 4,
    },
    layers: {
      readings: [
        lines([past], { tone: 'context' }),
        !isWhole && dots(past, { tone: 'context', size }),
        zoom !== 'months' && [
          rule({ x: present }, { dashed: true }),
          label([present, Infinity], 'Past', { side: 'left' }),
          label([present, Infinity], 'Future', { side: 'right' }),
        ],
      ],
      answers: !isWhole && answered(tested, 'Model’s answer'),
      test: !isWhole && dots(truths, { tone: 'heldOut', size: testSize, name: 'Test' }),
      future: [answered(ahead), lines([future], { tone: 'context' })],
      rounds: isWhole && [
        boxes(trainBars, { tone: 'context', faint: true, name: 'Training' }),
        boxes(testBars, { tone: 'heldOut', name: 'Test' }),
      ],
      present: isWhole && handle({ x: bind.present }),
    },
    panels: {
      score: (
        <Scores
          name="Mean error in ppm: smaller is better"
          format=".1f"
          domain={[0, 12]}
          scores={{
            'Shuffled test': errors.before,
            'Forward test': shows('forward') && errors.after,
            'Real future': shows('future') && errors.future,
          }}
        />
      ),
      forward: null,
    },
    // The close views' axes follow the present, so it moves only on the whole record.
    controls: { present: false },
  };
});
