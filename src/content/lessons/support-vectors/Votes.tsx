import * as kit from 'honest-score/kit';
import { range } from 'honest-score/ml';
import { fitWeights } from './fit-weights';
import type { votes } from './margin';

const DAYS = [1, 1.5, 2, 4.5, 5, 5.5, 8, 8.5, 9];
const SIDES = [-1, -1, -1, 1, 1, 1, -1, -1, -1];
const CLASSES = SIDES.map((side) => (side > 0 ? 'Good' : 'Bad'));
const GRID = range(91).map((i) => 0.5 + i / 10);
/** So high a price that no fruit is left inside the margin. */
const C = 10;

const signed = (value: number): string => kit.formatNumber(value, '+.2f');

export default kit.sceneLab<typeof votes>(({ values: { day, gamma }, bind, shows }) => {
  const similarity = (a: number, b: number): number => Math.exp(-gamma * (a - b) ** 2);
  const alike = DAYS.map((a) => DAYS.map((b) => similarity(a, b)));
  const { weights, intercept, support } = fitWeights(alike, SIDES, C);
  const vote = (row: number, x: number): number => weights[row] * similarity(DAYS[row], x);
  const total = (x: number): number => support.reduce((sum, row) => sum + vote(row, x), intercept);
  const isInMargin = (x: number): boolean => Math.abs(total(x)) < 0.999;
  const bands = GRID.slice(1).flatMap((x, i) =>
    x > 1 && x <= 9 && isInMargin(x - 0.05) ? [[GRID[i], -1, x, 1]] : [],
  );
  const borders = GRID.filter((x) => total(x - 0.05) * total(x + 0.05) < 0);
  const fruit = DAYS.map((x) => [x, shows('lifted') ? total(x) : 0]);
  const hills = support.map((row) =>
    kit.lines([GRID.map((x) => [x, vote(row, x)])], {
      group: Number(SIDES[row] > 0),
      faint: shows('total'),
    }),
  );
  const doubt = shows('margin') && isInMargin(day) ? ', in the margin' : '';

  return {
    title: 'Add up the votes',
    description:
      'Made-up fruit along a line of days. Each good support vector makes a hill, and each bad one a dip. Their total is above 0 in the middle days. The margin is where it lies between −1 and +1.',
    rows: () =>
      DAYS.map((Day, row) => ({ Day, Class: CLASSES[row], Weight: weights[row].toFixed(2) })),
    x: { label: 'Days since picking', domain: [0.5, 9.5], ticks: [1, 3, 5, 7, 9] },
    y: {
      domain: [-1.8, 1.8],
      ...(shows('support')
        ? { label: shows('total') ? 'Total vote' : 'Vote', ticks: [-1, 0, 1] }
        : { ticks: [] }),
    },
    layers: {
      margin: [
        kit.boxes(bands, { tone: 'context', faint: true, name: 'Margin' }),
        borders.map((x) => [kit.rule({ x }, { dashed: true }), kit.label([x, 1.5], 'border')]),
      ],
      votes: hills,
      start: kit.rule({ y: intercept }, { dashed: true, name: 'Start' }),
      total: [
        kit.rule({ y: 0 }, { tone: 'context' }),
        kit.lines([GRID.map((x) => [x, total(x)])], { bold: true, name: 'Total' }),
      ],
      fruit: kit.classDots(fruit, CLASSES, ['Bad', 'Good'], { size: 'large' }),
      support: kit.dots(
        support.map((row) => fruit[row]),
        { shape: 'ring', size: 'huge' },
      ),
      own: [
        kit.dots([[day, total(day)]], { tone: 'heldOut', size: 'large' }),
        kit.handle({ x: bind.day }),
      ],
    },
    sentence:
      shows('own') &&
      `Start ${signed(intercept)}, votes ${signed(total(day) - intercept)}. The total is ${signed(total(day))}. So the SVM says “${total(day) > 0 ? 'good' : 'bad'}”${doubt}.`,
    panels: { lifted: null },
    onlyInSteps: ['start'],
  };
});
