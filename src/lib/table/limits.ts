import { formatNumber } from '../experiment/format';
import { TableError } from './table-error';

const MEGABYTE = 2 ** 20;
export const LIMITS = {
  megabytes: 50,
  rows: 200_000,
  columns: 500,
  charactersInRow: 2_000_000,
  /** A workbook's XML takes several times the room of its table. */
  unpackedMegabytes: 150,
  /** An `.ods` file's XML is held whole, at up to six times its size. */
  odsMegabytes: 125,
  /** The part of that XML which lists each distinct text is held as a tree, at many times its size. */
  textsMegabytes: 20,
} as const;

/** Call this before loading a file, so that a huge one is refused at once. */
export function checkSize(
  bytes: number,
  what = 'The file',
  megabytes: number = LIMITS.megabytes,
): void {
  if (bytes <= megabytes * MEGABYTE) return;
  const size = formatNumber(Math.ceil((10 * bytes) / MEGABYTE) / 10, ',.1f');
  throw new TableError(
    `${what} has ${size} MB, and the limit is ${megabytes} MB. Save a copy with fewer rows or columns.`,
  );
}

export function checkWidth(columns: number): void {
  if (columns > LIMITS.columns)
    throw new TableError(
      `The table has ${formatNumber(columns, ',d')} columns, and the limit is ${LIMITS.columns}. Save a copy with fewer columns.`,
    );
}

/** `lastLine` is the line of the last row that is within the limit. */
export function tooManyRows(lastLine: number): TableError {
  const limit = formatNumber(LIMITS.rows, ',d');
  return new TableError(
    `The table has more than ${limit} rows, which is the limit. Save a copy with fewer rows.`,
    undefined,
    [{ label: `Read only the first ${limit} rows`, choices: { lastLine } }],
  );
}

/** Only a quoted cell can carry a row over the end of its line. */
export function rowTooLong(line: number, runsOverLines: boolean): TableError {
  const limit = `more than ${formatNumber(LIMITS.charactersInRow, ',d')} characters, which is the limit`;
  return new TableError(
    runsOverLines
      ? `This row runs on for ${limit}. A quotation mark in it is probably not closed. Close it, or remove it.`
      : `This line has ${limit} for a row. The file has probably lost its line breaks. Save it again with each row on a line of its own, or shorten the longest cell.`,
    line,
  );
}
