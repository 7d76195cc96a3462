import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { writeXlsx } from 'hucre/xlsx';
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { loadBook } from '../../../src/build/load-book';
import { range } from '../../../src/lib/ml';
import { contentOf } from '../../../src/lib/table/open';
import { readTable } from '../../../src/lib/table/read';
import { smallBook } from '../../support/small-book';
import { messy } from '../../support/tables';

const read = async (bytes, choices = {}) => readTable(await contentOf(bytes, choices), choices);
const columnsOf = ({ columns }) =>
  Object.fromEntries(columns.map(({ name, values }) => [name, values]));
function edited(file, part, edit) {
  const parts = unzipSync(messy(file));
  return zipSync({ ...parts, [part]: strToU8(edit(strFromU8(parts[part]))) }, { level: 1 });
}

test.each(['class.xlsx', 'class.ods'])(
  '%s reads as its clean twin, from the first sheet that holds a table',
  async (file) => {
    const [table, twin] = [await read(messy(file)), columnsOf(await read(messy('class.csv')))];
    // LibreOffice saved TRUE and FALSE as 1 and 0.
    if (file.endsWith('ods')) twin.member = twin.member.map((cell) => Number(cell === 'TRUE'));
    expect(columnsOf(table)).toEqual(twin);
    expect([table.layout.sheet, table.lines[0], table.columns[0].dateFormat]).toEqual([
      'Runs & scores',
      5,
      'ISO8601',
    ]);
    expect(table.notes[0].text).toBe(
      'Read the sheet "Runs & scores". The workbook also has "Read me" and "Other".',
    );
  },
);

test.each(['class.xlsx', 'class.ods'])(
  'another sheet of %s can be chosen, and a wrong name lists them',
  async (file) => {
    expect(columnsOf(await read(messy(file), { sheet: 'other' })).y.slice(0, 3)).toEqual([
      1, 4, 13,
    ]);
    await expect(read(messy(file), { sheet: 'Data' })).rejects.toThrow(
      'The workbook has no sheet "Data". It has "Read me", "Runs & scores" and "Other".',
    );
  },
);

test('a hidden sheet is not the first choice', async () => {
  const hidden = edited('class.xlsx', 'xl/workbook.xml', (xml) =>
    xml.replace('sheetId="2"', '$& state="hidden"'),
  );
  expect((await read(hidden)).layout.sheet).toBe('Other');
});

test('a fault names its row and its sheet, and offers the others', async () => {
  const rows = [['x', 'y'], ...range(30).map((i) => [i === 9 ? 'lost' : i / 7, i % 3])];
  const bytes = await writeXlsx({
    sheets: [
      { name: 'A', rows },
      { name: 'B', rows: [[1]] },
    ],
  });
  const fault = await read(bytes).catch((error) => error);
  expect([fault.line, fault.message, fault.changes.at(-1).choices]).toEqual([
    11,
    expect.stringMatching(/has "lost".* the sheet "A"\.$/),
    { sheet: 'B' },
  ]);
});

const SHEET = 'xl/worksheets/sheet2.xml';
test.each([
  [
    'half a file',
    () => messy('class.xlsx').subarray(0, 4000),
    /is damaged, or was not downloaded to its end/,
  ],
  [
    'a zip of a CSV file',
    () => zipSync({ 'a.csv': messy('class.csv') }),
    /no \.xlsx or \.ods workbook\. Unpack it/,
  ],
  [
    'a letter',
    () => zipSync({ 'content.xml': strToU8('<office:text/>') }),
    /an office document, but no workbook/,
  ],
  [
    'too much XML',
    () => edited('class.xlsx', SHEET, (xml) => xml + ' '.repeat(151 * 2 ** 20)),
    /^Unpacked, the workbook has 151\.\d MB, and the limit is 150 MB/,
  ],
  [
    'too much XML for an .ods file',
    () => zipSync({ 'content.xml': new Uint8Array(126 * 2 ** 20) }, { level: 1 }),
    /^Unpacked, the workbook has 126\.0 MB, and the limit is 125 MB/,
  ],
  [
    'too many columns',
    () => edited('class.xlsx', SHEET, (xml) => xml.replace('r="J5"', 'r="ZZ5"')),
    /has 702 columns, and the limit is 500/,
  ],
  [
    'one long text in many cells',
    () => writeXlsx({ sheets: [{ name: 'A', rows: Array(2000).fill([1, 'x'.repeat(30_000)]) }] }),
    /^Written out to row 1,?\d{3}, the sheet has 50\.1 MB/,
  ],
  [
    'a row that is repeated a million times',
    () =>
      edited('class.ods', 'content.xml', (xml) =>
        xml.replace('<table:table-row ', '$&table:number-rows-repeated="1000000" '),
      ),
    /repeated rows and cells written out/,
  ],
])('%s is refused by its cause', async (_, make, message) => {
  await expect(read(await make())).rejects.toThrow(message);
});

test('a book’s data set can be a sheet, with any of the reading options', async () => {
  const bytes = messy('class.xlsx');
  const { book, problems } = await loadBook(
    smallBook({
      'public/data/class.xlsx': bytes,
      'src/content/datasets.yaml': `class:
  { title: A, file: class.xlsx, description: B, credit: C, licence: CC0 1.0, sheet: Runs & scores, lastLine: 34, missingCodes: [Kraków],
    sha256: ${createHash('sha256').update(bytes).digest('hex')},
    columns: { town: { type: category, order: [Łódź, 'Leeds, "north"'] } } }`,
    }),
  );
  const [{ values, order }] = book.datasets.class.columns;
  expect([values.slice(0, 3), order]).toEqual([
    ['Łódź', 'Leeds, "north"', null],
    ['Łódź', 'Leeds, "north"'],
  ]);
  expect(problems.report()).not.toContain('class.xlsx');
});
