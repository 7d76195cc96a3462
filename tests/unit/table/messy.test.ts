// Files that were once misread in silence, or refused, and their relatives.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mean, RandomState, range, standardDeviation, sum } from '../../../src/lib/ml';
import { COLUMN_OPTIONS, FILE_OPTIONS } from '../../../src/lib/table/options';
import { readTable } from '../../../src/lib/table/read';
import { forColumn } from '../../../src/lib/table/reading';
import { readDoc } from '../../support/docs';
import { asCsv, MESSY, messy, rowsOf } from '../../support/tables';

const read = (file, choices) => readTable(Buffer.from(file), choices);
const notesOf = (table) => [table, ...table.columns].flatMap(({ notes }) => notes);
const said = (...input) =>
  notesOf(read(...input))
    .map(({ text }) => text)
    .join('\n');
const valuesOf = (name, ...input) => read(...input).columns.find((one) => one.name === name).values;
const column = (...cells) => `x\ty\n${cells.map((cell, i) => `${cell}\t${i % 2}`).join('\n')}`;

test.each([
  ['mean-and-sd-below.csv', 'hours', [3, 5, 11], 'lines 33 and 34 ("Mean" and "SD")'],
  ['total-on-top.csv', 'hours', [3, 5, 11], 'line 2 ("Total")'],
  ['three-header-rows.csv', 'Q1', [3, 5, 11], 'Skipped lines 2 and 3 as more of the header'],
  ['labels-row.csv', 'Q3', ['no', 'no', 'yes'], 'Skipped line 2 as more of the header'],
  ['stacked-header.csv', 'Date', ['2025-01-01'], 'Skipped lines 2 and 3'],
  ['missing-code.csv', 'hours', [3, 5, 11, 1, -77], '-77 lies far from the other values'],
  ['zeros-for-missing.csv', 'pressure', [79, 84, 92, 0], '0 lies far from the other values'],
  ['durations.csv', 'time_5k', [1265, 1415], '"0:21:05" is 1265'],
  ['accounting.csv', 'profit', [-600, 400, 0, -1600], '"27%" was read as 27'],
  ['genotypes.csv', 'genotype', ['AA', 'Aa', 'aa'], 'kept apart'],
  ['two-dots.csv', '2021 [YR2021]', [62.0071, 61.9867, null], '".." was read as missing'],
  ['colon-and-flags.tsv', '2021', [75.6, 59.8, 71, null], '":" was read as missing'],
  ['colon-and-flags.tsv', '2022', [77, 59.9], '"59.9 b" is 59.9'],
  ['survey.arff', 'place of study', ['at home'], ''],
  ['numbered-header.csv', '3', [1, 2, 4], 'Line 1 was taken for the header'],
])('%s has 30 rows, and "%s" starts %j', (file, name, first, note) => {
  const values = valuesOf(name, messy(file));
  expect([values.length, values.slice(0, first.length)]).toEqual([30, first]);
  expect(said(messy(file))).toContain(note);
});

describe('summaries', () => {
  const [header, ...rows] = rowsOf(`${MESSY}/total-on-top.csv`).toSpliced(1, 1);
  const summary = (label, of, digits = 2) => [
    label,
    ...[1, 2].map((i) => of(rows.map((row) => Number(row[i]))).toFixed(digits)),
  ];
  const sd = (values) => standardDeviation(values, 1);
  const described = [
    summary('count', (all) => all.length, 0),
    summary('mean', mean),
    summary('std', sd),
    summary('min', (all) => Math.min(...all)),
    summary('max', (all) => Math.max(...all)),
  ];

  test.each([
    ['in another language', [], [summary('Średnia', mean), summary('Odchylenie', sd)]],
    ['with no label', [], [summary('', mean, 4)]],
    ['as pandas describes a table', [], described],
    ['on top', described, []],
    [
      'at both ends',
      [summary('All', (all) => 30 * mean(all))],
      [summary('SD', sd), summary('Mean', mean)],
    ],
  ])('are dropped %s', (_, above, below) => {
    expect(valuesOf('score', asCsv([header, ...above, ...rows, ...below]))).toEqual(
      rows.map((row) => Number(row[2])),
    );
  });

  test('a pupil called Max, South Dakota and a rating of "Average" are data', () => {
    const ends = [
      ['Max', 4, 50],
      ['SD', 9, 70],
    ];
    expect(read(asCsv([header, ends[0], ...rows, ends[1]])).lines).toHaveLength(32);
    const rated = rows.map((row, i) => row.with(0, i % 29 ? 'Good' : 'Average'));
    expect(read(asCsv([header, ...rated])).lines).toHaveLength(30);
  });

  test('no row of a random table is taken for a summary or a header', () => {
    const shape = fc.tuple(
      fc.nat(),
      fc.integer({ min: 8, max: 60 }),
      fc.integer({ min: 1, max: 6 }),
      fc.nat(2),
    );
    fc.assert(
      fc.property(shape, ([seed, count, width, digits]) => {
        const random = new RandomState(seed);
        const cells = () =>
          range(width).map(() => (50 + 8 * random.standardNormal()).toFixed(digits));
        const file = asCsv([
          ['kind', ...range(width).map((i) => `x${i}`)],
          ...range(count).map(() => ['abc'[random.randint(3)], ...cells()]),
        ]);
        expect(read(file).lines).toHaveLength(count);
      }),
      { numRuns: 300 },
    );
  });
});

describe('codes for "missing"', () => {
  const hours = range(36).map((i) => 1 + (i % 12));

  test.each([[[-77]], [[-9]], [[99]], [[888888]], [[-99, -77]], [[98, 99]], [['999.9']]])(
    '%j is one step from missing',
    (codes) => {
      const file = column(...hours, ...codes);
      const [{ choices }] = notesOf(read(file))[0].changes;
      expect(valuesOf('x', file, choices)).toEqual([...hours, ...codes.map(() => null)]);
    },
  );

  test.each([
    ['counts from 0', range(40).map((i) => i % 10)],
    ['temperatures', range(40).map((i) => i - 9)],
    ['ages up to 99', range(80).map((i) => 20 + i)],
    ['−1 and 1', range(40).map((i) => (i % 2 ? -1 : 1))],
    ['mostly no refund', range(40).map((i) => (i % 2 ? 0 : 100 + i))],
  ])('%s get no note', (_, cells) => expect(said(column(...cells))).toBe(''));

  test('a negative one is noticed among positive values, however wide they are', () =>
    expect(said(column(-9, ...hours.map((hour) => 200 * hour), -9))).toContain('-9 lies far'));

  test('one that several columns share can be declared for all at once, however it is written', () => {
    const file = asCsv([
      ['a', 'b', 'c'],
      ...hours.map((hour) => [hour, hour + 1, 'u']),
      [-99, -99, -99],
      ['-99.0', 3, '?'],
    ]);
    const { choices } = notesOf(read(file))[0].changes[1];
    expect(choices).toEqual({ missingCodes: ['-99'] });
    expect(read(file, choices).columns.map(({ values }) => values.slice(-2))).toEqual([
      [null, null],
      [null, 3],
      [null, null],
    ]);
  });
});

describe('short rows', () => {
  test.each([
    [messy('short-rows.csv'), 'comment', [null, 'late', null]],
    ['name,pet,remark\nAl,cat\nBo,dog\nCy,cat,old\nDi,cat', 'remark', [null, null, 'old']],
    ['a,b,c\n1,2,3\n4,5\n6,7,8', 'c', [3, null, 8]],
  ])('are padded, with a note: %#', (file, name, first) => {
    expect(valuesOf(name, file).slice(0, 3)).toEqual(first);
    expect(said(file)).toContain('The last cells were taken to be empty');
  });

  test('no remedy cuts a table short in silence', () => {
    const file = 'a,b\n1,2\n3,4\n5,6,7\n8,9\n\n1,1';
    expect(() => read(file)).toThrow(
      expect.objectContaining({
        changes: [
          {
            label: 'End the table at line 3, and lose the 3 lines below',
            choices: { lastLine: 3 },
          },
        ],
      }),
    );
    expect(said(file, { lastLine: 3 })).toBe(
      'Left out the 3 lines below line 3, which was chosen as the last.',
    );
  });
});

test('a footnote is cut from a number, but another unit is not', () => {
  expect(valuesOf('x', column(1.5, '2 ep', '3*', '4 [1]', ': c', '...'))).toEqual([
    1.5,
    2,
    3,
    4,
    null,
    null,
  ]);
  expect(() => read(column(1.5, 2, 3, '300 g'))).toThrow('should hold numbers, but has "300 g"');
});

test('subtotals are dropped, but a film called Total Recall is not', () => {
  const part = (name, ...costs) => [
    ...costs.map((cost) => [name, cost]),
    [`${name} Total`, sum(costs)],
  ];
  const file = asCsv([
    ['ward', 'cost'],
    ...part('N', 5, 7, 20),
    ...part('S', 3, 9),
    ...part('E', 4, 4, 11),
    ['Grand Total', 63],
  ]);
  expect(valuesOf('cost', file)).toEqual([5, 7, 20, 3, 9, 4, 4, 11]);
  expect(said(file)).toContain('lines 5, 8 and 12 ("N Total", "S Total" and "E Total")');
  expect(read(file, { subtotals: 'keep' }).lines).toHaveLength(11);
  expect(read('film,cost\nUp,5\nHeat,7\nTotal Recall,9\nJaws,3').lines).toHaveLength(4);
});

test('merged headings join the names under them, and merged labels are one step from repeated', () => {
  const rows = range(12).map((i) => [i % 4 ? '' : 'ABC'[i / 4], 120 + i, 60 + (i % 5), 110 - i]);
  const file = asCsv([['ward', 'before', '', 'after'], ['', 'bp', 'hr', 'mmHg'], ...rows]);
  const { names, columns } = read(file);
  expect(names).toEqual(['ward', 'before bp', 'before hr', 'after']);
  expect(valuesOf('ward', file, columns[0].notes[0].changes[0].choices).join('')).toBe(
    'AAAABBBBCCCC',
  );
});

test('a bound among many numbers is that number, but a range’s name is a category', () => {
  expect(valuesOf('x', column(...range(20), '>25', '< 0.5')).slice(-2)).toEqual([25, 0.5]);
  expect(valuesOf('x', column('<=50K', '>50K', '>50K'))).toEqual(['<=50K', '>50K', '>50K']);
});

test('1.065 beside 950 is over a thousand', () => {
  expect(valuesOf('x', 'x;y\n950;a\n1.065;b\n987;a\n720;b')).toEqual([950, 1065, 987, 720]);
});

test('capitals are kept in genotypes, and not in M and m', () => {
  expect(valuesOf('x', column('AaBb', 'AABB', 'aabb', 'CC', 'Cc'))).toEqual([
    'AaBb',
    'AABB',
    'aabb',
    'CC',
    'Cc',
  ]);
  expect(valuesOf('x', column('M', 'm', 'F', 'f', 'F'))).toEqual([...'MMFFF']);
});

test('an order is matched to the column’s spellings, and must place every category', () => {
  const file = column('High', 'low, very', 'Medium');
  const orderFrom = (...order) => read(file, forColumn('x', { order })).columns[0].order;
  expect(orderFrom('none, low, very,medium', 'HIGH')).toEqual([
    'none',
    'low, very',
    'Medium',
    'High',
  ]);
  expect(() => orderFrom('medium,high')).toThrow('The order for "x" has no place for "low, very".');
});

describe('ARFF', () => {
  const arff = (...rows) =>
    [
      '% a',
      '@RELATION r',
      '@attribute "a, {b}" REAL % c',
      '@attribute kind\t{0,1}',
      '@attribute note string',
      '@DATA',
      ...rows,
    ].join('\r\n');

  test('has quotes, escapes, comments, gaps and sparse rows, and its declared types', () => {
    const { columns, lines } = read(
      arff("1.5, 1, 'it\\'s 5%, \"ok\"' % why", '% between', '?,0,NA', '{2 "x y"}'),
    );
    expect([lines, ...columns.map(({ name, values }) => [name, ...values])]).toEqual([
      [7, 9, 10],
      ['a, {b}', 1.5, null, 0],
      ['kind', '1', '0', '0'],
      ['note', 'it\'s 5%, "ok"', null, 'x y'],
    ]);
  });

  test.each([
    [arff('1,0,a', '2,1'), 8, /does not fit the file’s 3 attributes/],
    [arff('{7 1}'), 7, /does not fit/],
    [arff('1,0,a', 'x,1,b'), 8, /should hold numbers, but has "x"/],
    [arff('1,0,a').replace('string', 'relational'), 5, /has the type "relational"/],
    [arff().replace('@DATA', ''), undefined, /has no line "@data"/],
  ])('is refused at the line of its fault: %#', (file, line, message) => {
    expect(() => read(file)).toThrow(
      expect.objectContaining({ line, message: expect.stringMatching(message) }),
    );
  });
});

test('the manual names every way to read a file', () => {
  const doc = readDoc('tables');
  expect(
    Object.keys({ ...FILE_OPTIONS, ...COLUMN_OPTIONS }).filter(
      (name) => !doc.includes(`\`${name}\``),
    ),
  ).toEqual([]);
});

test('a missing value with a comma is one value, and a note offers its parts', () => {
  const given = (missing, ...cells) => [column(...cells), forColumn('x', { missing: [missing] })];
  expect(valuesOf('x', ...given('-9,9', '-9,9', '1,5', '9', '2,5'))).toEqual([null, 1.5, 9, 2.5]);
  expect(said(...given('-9,9', '-9,9', '1,5', '9', '2,5'))).not.toContain('No cell');
  expect(valuesOf('x', ...given('-9,9', '-9', '1,5', '9', '2,5'))).toEqual([-9, 1.5, 9, 2.5]);

  const [file, choices] = given('1,2', 1, 2, 3, 4);
  const [{ text, changes }] = notesOf(read(file, choices));
  expect(text).toBe('No cell of "x" is "1,2", which was taken as one missing value.');
  expect(valuesOf('x', file, changes[0].choices)).toEqual([null, null, 3, 4]);
  expect(said(file, changes[0].choices)).toBe('');
});
