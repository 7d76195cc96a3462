// Only a workbook needs this code, so the page and the command load it when they meet one.
import { strFromU8, unzipSync } from 'fflate';
import { streamOdsRows } from 'hucre/ods';
import { streamXlsxRows } from 'hucre/xlsx';
import { listed, quoted } from '../words';
import { csvLine } from './csv-line';
import { checkSize, checkWidth, LIMITS } from './limits';
import type { Sheet } from './reading';
import { TableError } from './table-error';
import { checkRepeats, odsSheetNames, xlsxSheetNames } from './workbook-xml';

type Rows = AsyncIterable<{ readonly index: number; readonly values: readonly unknown[] }>;

/** What a first look at a workbook finds. */
export interface Survey {
  readonly isOds: boolean;
  readonly sheets: readonly { readonly name: string; readonly position: number }[];
}

/** A sheet with fewer rows of two or more cells may be only a cover. */
const ROWS_OF_A_TABLE = 10;
/** Past the limit, and any title, the reader will refuse the table, so the rest is not needed. */
const MOST_LINES = LIMITS.rows + 1000;

/** The chosen sheet of an `.xlsx` or `.ods` file, or else the first that holds a table. */
export async function readSheet(
  bytes: Uint8Array,
  chosen?: string,
  { isOds, sheets } = surveyOf(bytes),
): Promise<Sheet> {
  const names = sheets.map(({ name }) => name);
  const rowsOf = (sheet: number): Rows =>
    isOds
      ? streamOdsRows(bytes, { sheets: [sheet] })
      : streamXlsxRows(bytes, { sheet: sheets[sheet].position });
  try {
    const tried = chosen === undefined ? [...names.keys()] : [positionOf(chosen, names)];
    let best = { text: '', name: '', fullRows: -1 };
    for (const sheet of tried) {
      const next = { ...(await asCsv(rowsOf(sheet))), name: names[sheet] };
      if (next.fullRows > best.fullRows) best = next;
      if (best.fullRows >= ROWS_OF_A_TABLE) break;
    }
    return { text: best.text, name: best.name, names };
  } catch (error) {
    throw asTableError(error);
  }
}

function asTableError(error: unknown): TableError {
  if (error instanceof TableError) return error;
  return new TableError(
    `This workbook or archive is damaged, or was not downloaded to its end (${(error as Error).message}). Open it in a spreadsheet program, and save it again.`,
  );
}

/** Holds a workbook to the limits, and names its sheets. */
export function surveyOf(bytes: Uint8Array): Survey {
  try {
    const { main, xml } = mainPartOf(bytes);
    if (main !== 'content.xml') return { isOds: false, sheets: xlsxSheetNames(xml) };
    checkRepeats(xml);
    return {
      isOds: true,
      sheets: odsSheetNames(xml).map((name, position) => ({ name, position })),
    };
  } catch (error) {
    throw asTableError(error);
  }
}

function mainPartOf(bytes: Uint8Array): { main: string; xml: string } {
  // The library unpacks no part beyond the size that the archive declares for it.
  let [unpacked, texts] = [0, 0];
  const parts = new Set<string>();
  unzipSync(bytes, {
    filter({ name, originalSize, size }) {
      // Deflate shrinks nothing more than about a thousandfold.
      const most = originalSize || 1032 * size;
      if (/\.(xml|rels)$/.test(name)) unpacked += most;
      if (/(sharedStrings|styles|workbook|\]).*\.xml$|\.rels$/i.test(name)) texts += most;
      return !parts.add(name);
    },
  });
  const main = ['xl/workbook.xml', 'content.xml'].find((name) => parts.has(name));
  if (!main)
    throw new TableError(
      'This is an archive or a document, but no .xlsx or .ods workbook. Unpack it, or save its table as CSV.',
    );
  const most = main === 'content.xml' ? LIMITS.odsMegabytes : LIMITS.unpackedMegabytes;
  checkSize(unpacked, 'Unpacked, the workbook', most);
  checkSize(texts, 'Unpacked, the workbook’s list of texts', LIMITS.textsMegabytes);

  return { main, xml: strFromU8(unzipSync(bytes, { filter: ({ name }) => name === main })[main]) };
}

function positionOf(chosen: string, names: readonly string[]): number {
  const plain = (name: string): string => name.normalize().trim().toLowerCase();
  const position = names.map(plain).indexOf(plain(chosen));
  if (position >= 0) return position;
  throw new TableError(
    `The workbook has no sheet ${quoted(chosen)}. It has ${listed(names.map(quoted))}.`,
    undefined,
    names
      .slice(0, 5)
      .map((sheet) => ({ label: `Read the sheet ${quoted(sheet)}`, choices: { sheet } })),
  );
}

async function asCsv(rows: Rows): Promise<{ text: string; fullRows: number }> {
  const lines: { text: string; gap: number; cellCount: number }[] = [];
  let [width, size, fullRows, previous] = [0, 0, 0, 0];
  for await (const { index, values } of rows) {
    const cells = values.map(textOf);
    cells.length = cells.findLastIndex(Boolean) + 1;
    if (cells.length === 0) continue;
    checkWidth((width = Math.max(width, cells.length)));
    const text = csvLine(cells);
    checkSize((size += text.length), `Written out to row ${index + 1}, the sheet`);
    if (cells.filter(Boolean).length > 1) fullRows++;
    if (lines.push({ text, gap: index - previous, cellCount: cells.length }) > MOST_LINES) break;
    previous = index;
  }
  const padded = lines.map(
    ({ text, gap, cellCount }) => '\n'.repeat(gap) + text + ','.repeat(width - cellCount),
  );
  return { text: padded.join('').normalize(), fullRows };
}

/** A formula comes as its saved value. */
function textOf(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (!(value instanceof Date)) return String(value ?? '');
  const seconds = Math.round(value.getTime() / 1000);
  const text = new Date(1000 * seconds).toISOString().slice(0, 19).replace('T00:00:00', '');
  // Excel keeps a duration, or a time with no date, as a moment just after its calendar starts.
  const elapsed = seconds - Date.UTC(1899, 11, 31) / 1000;
  const isDuration = elapsed === 0 || (elapsed > 0 && text < '1900-02' && text.includes('T'));
  return isDuration
    ? Math.floor(elapsed / 3600) + (text.slice(13) || ':00:00')
    : text.replace('T', ' ');
}
