import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { mergeMarks } from '../../src/components/charts/merge-marks';
import { atOnce } from '../../src/components/charts/pace';
import { decisionRegions } from '../../src/components/charts/regions';
import { range, sum } from '../../src/lib/ml';

function merged(mark, style = '') {
  const { document } = parseHTML(
    `<svg><g data-mark="dot" ${style}>${range(12).map(mark).join('')}</g></svg>`,
  );
  mergeMarks(document.querySelector('svg'));
  return [...document.querySelector('g').children].map((child) => child.getAttribute('d'));
}

test('solid symbols become one path, each in its own place', () => {
  const triangle = (i) =>
    `<path transform="translate(${10 * i},5)" d="M0,-2L2,1.5L-2,1.5Z"></path>`;
  const paths = range(12).map((i) => `M${10 * i},3L${10 * i + 2},6.5L${10 * i - 2},6.5Z`);
  expect(merged(triangle)).toEqual([paths.join('')]);
  expect(merged(triangle, 'fill-opacity="0.5"')).toEqual(paths);
});

test('marks with colours of their own are left alone', () => {
  expect(merged((i) => `<circle cx="${i}" cy="1" r="2" fill="red"></circle>`)).toEqual(
    Array(12).fill(null),
  );
});

test('a tiny island round a known point is drawn', () => {
  const island = (points) => points.map(([x, y]) => Number(Math.hypot(x - 0.02, y - 0.5) < 0.01));
  // The island is 0.02 tall, and the rows of cells are 1/161 apart with one through its centre.
  expect(
    atOnce(decisionRegions([0, 1], [0, 1], 2, island, [[0.02, 0.5]]))[1].coordinates,
  ).toHaveLength(3);
});

test('a slanting border is drawn to the cell, though most cells are never asked about', () => {
  let asked = 0;
  const regions = atOnce(
    decisionRegions([0, 1], [0, 1], 2, (points) => {
      asked += points.length;
      return points.map(([x, y]) => Number(x > 0.2 + 0.4 * y));
    }),
  );
  const rectangles = regions[0].coordinates.map(([[[left, bottom], , [right, top]]]) => ({
    left,
    bottom,
    right,
    top,
  }));
  for (const { right, bottom, top } of rectangles)
    expect(Math.abs(right - 0.2 - 0.2 * (bottom + top))).toBeLessThanOrEqual(0.5 / 121);
  expect(
    sum(rectangles.map(({ left, right, bottom, top }) => (right - left) * (top - bottom))),
  ).toBeCloseTo(0.4, 2);
  expect(asked).toBeLessThan((121 * 161) / 8);
});
