import * as kit from 'honest-score/kit';
import type { hunt } from './experiment';
import type { Mark, Scores } from './notebook';
import { STEPS } from './steps';

const CLASSES = ['Is healthy', 'Is ill'];
const AXES = {
  answer: {
    domain: [-4, 4.8],
    names: [
      [-2, 'Says “healthy”'],
      [2.4, 'Says “ill”'],
    ],
  },
  clinic: { domain: [-2, 61], label: 'Number of the clinic' },
  blood: { domain: [-4, 4], label: 'The first blood measurement' },
  tablets: { domain: [-0.6, 6.6], label: 'Tablets a day' },
} as const;

/** It subtracts the numbers as shown, so that the reader's own sum agrees. */
function gapOf({ report, later }: Scores): string {
  const gap = parseInt(kit.percent(report, 0)) - parseInt(kit.percent(later, 0));
  const points = `${Math.abs(gap)} ${Math.abs(gap) === 1 ? 'point' : 'points'}`;
  return gap === 0 ? 'just right' : `${points} too ${gap > 0 ? 'high' : 'low'}`;
}

export default kit.sceneLab<typeof hunt>(({ values, computedWith, result, bind, shows }) => {
  const { look, tablets } = values;
  const { scores, tested, nextYear, isTest } = result[tablets];
  const [left, right] = AXES[look].domain;
  // A band is three units tall: its name, its ill patients, and its healthy ones.
  const place = (mark: Mark, row: number, top = 0): kit.Point => [
    Math.max(left + 0.1, Math.min(right - 0.1, mark[look])) +
      (look === 'tablets' ? 0.3 * kit.spread(row * row) : 0),
    top + 2.5 - mark.ill + 0.35 * kit.spread(row),
  ];
  function band(marks: Mark[], top: number, name: string, score: number): kit.Marks {
    const points = marks.map((mark, row) => place(mark, row, top));
    const classes = marks.map(({ ill }) => CLASSES[ill]);
    const missed = [left, top + 1, 0, top + 2];
    const falseAlarms = [0, top + 2, right, top + 3];
    const named = top === 0;
    return [
      look === 'answer' &&
        kit.boxes([missed, falseAlarms], {
          tone: 'wrong',
          faint: true,
          name: named ? 'Mistakes' : undefined,
        }),
      kit.classDots(points, classes, CLASSES, { size: 'small', named }),
      kit.label([left, top + 0.6], `${name}: ${kit.percent(score, 0)}`, { side: 'right' }),
    ];
  }
  const copied = tested.flatMap((mark, row) => (mark.hasCopy ? [place(mark, row)] : []));
  const early = STEPS.filter((step) => computedWith[step] === 'before');
  const leaks = early.length + Number(tablets === 'used');
  const verdict = `The report of ${kit.percent(scores.report, 0)} is ${gapOf(scores)}.`;
  const tally = `No leak is left. With all five, the report was ${gapOf(result.atFirst)}. Now it is ${gapOf(scores)}.`;
  const count = shows('count') ? ` Leaks left: ${leaks}.` : '';
  const splitLines = STEPS.map((step) => [
    step,
    <kit.SplitLine
      steps={[{ label: bind[step].setting.label, for: bind[step] }]}
      isTest={isTest}
    />,
  ]);

  return {
    title: 'Mend the notebook',
    description:
      'Patients in the notebook’s test, above patients who come next year. With the leaks, the test finds nearly every ill patient, and next year the model misses them. With no leaks, the two look alike.',
    rows: () =>
      [tested, nextYear].flatMap((marks) =>
        marks.map((mark) => ({
          When: marks === tested ? 'In the test' : 'Next year',
          Is: CLASSES[mark.ill],
          Called: CLASSES[Number(mark.answer > 0)],
          Clinic: mark.clinic,
          Blood: mark.blood,
          Tablets: mark.tablets,
        })),
      ),
    x: AXES[look],
    y: { domain: [shows('later') ? 6 : 3, 0], ticks: [] },
    layers: {
      test: [
        band(tested, 0, 'In the test', scores.report),
        look === 'answer' && kit.rule({ x: 0 }),
      ],
      later: band(nextYear, 3, 'Next year', scores.later),
      copies: kit.dots(copied, { tone: 'wrong', shape: 'ring' }),
    },
    panels: { count: null },
    sentence: shows('later') && (leaks === 0 ? tally : verdict + count),
    controls: Object.fromEntries(splitLines),
  };
});
