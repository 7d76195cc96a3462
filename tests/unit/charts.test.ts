import { parseHTML } from 'linkedom';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { drawAxes } from '../../src/components/charts/draw-axes';
import { classifyGrid } from '../../src/components/charts/classify-grid';
import { mergeMarks } from '../../src/components/charts/merge-marks';
import { atOnce } from '../../src/components/charts/pace';
import { piled, placesInPiles } from '../../src/components/charts/piles';
import { decisionRegions } from '../../src/components/charts/regions';
import { shapesAt } from '../../src/components/charts/shapes';
import { kNeighborsClassifier, range, sum } from '../../src/lib/ml';
import { readTable } from '../../src/lib/table/read';
import { Table } from '../../src/lib/table/table';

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

test.each([1, 5, 25])(
  'with k = %i, the penguins’ stripes are those of asking about every cell',
  (k) => {
    const birds = new Table(
      'penguins',
      readTable(readFileSync('public/data/penguins.csv')).columns,
    ).dropMissing(['body_mass_g']);
    // A row of cells is 25 g tall, so a stripe can be as thin as one row.
    const known = birds
      .select(['bill_length_mm', 'body_mass_g'])
      .rows.map(([bill, mass]) => [Math.floor(4 * (bill - 30)), (mass - 2500) / 25]);
    const seen = (cells) => cells.map(([column, row]) => [column / 4, 25 * row]);
    const species = birds.categories('species');
    const model = kNeighborsClassifier({ nNeighbors: k }).fit(
      seen(known),
      species.map((name) => species.indexOf(name)),
    );
    const classify = (cells) => model.predict(seen(cells));

    const every = classify(range(121 * 161).map((cell) => [cell % 121, Math.floor(cell / 121)]));
    const found = atOnce(classifyGrid({ columns: 121, rows: 161, block: 4 }, classify, known));
    expect(every.filter((group, cell) => group !== found[cell]).length).toBeLessThan(
      every.length / 1000,
    );
  },
);

test('shapes are centred on their points, and a square has the area of a circle', () => {
  // The side is √(π × 10²) = 17.7.
  expect(shapesAt([[1.26, 2]], 'square', 10)).toBe('M1.3 2m-8.9-8.9h17.7v17.7h-17.7z');
  expect(
    shapesAt(
      [
        [0, 0],
        [5, -5],
      ],
      'cross',
      10,
    ),
  ).toBe('M0 0m-7-7 14 14m0-14-14 14M5 -5m-7-7 14 14m0-14-14 14');
});

test('a log axis labels every tick that it is given, at its logarithm', () => {
  const x = { domain: [1, 100], log: true, ticks: [1, 9, 10, 65] };
  const svg = drawAxes(x, { domain: [0, 1], ticks: [] }, parseHTML('<html></html>').document);
  const ticks = [...svg.matchAll(/<text x="([\d.]+)%"[^>]*>(\d+)</g)];
  expect(ticks.map(([, , text]) => Number(text))).toEqual(x.ticks);
  for (const [, place, text] of ticks) expect(Number(place)).toBeCloseTo(50 * Math.log10(text), 1);
});

test('equal values share a pile, with the earlier one lower', () => {
  expect(placesInPiles(['a', 'b', 'a', 'a', 'b'])).toEqual([1, 1, 2, 3, 2]);
  expect(piled([3, 5, 3], 0.5).flat()).toEqual([3, 0.5, 5, 0.5, 3, 1]);
  expect(piled([])).toEqual([]);
});
