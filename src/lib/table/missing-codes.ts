import { listed, quoted } from '../words';
import type { RawColumn } from './column';
import { columnChange, forColumn, type Note, type ReadColumn } from './reading';

/** The numbers that people pick to mean "no answer": 0, −1 to −9, 9, 77, 888888, −998, 99.9. */
const CODE = /^(0|-\d|-?([6-9])\2+|-?9+[678]?(\.9+)?)$/;
const MOST_CODES = 3;

/** Values that look like a code, and lie at one end, further from the rest than the middle half of those is wide. */
function codesIn(values: readonly (number | null)[]): number[] {
  const sorted = new Float64Array(values.filter((value) => value !== null)).sort();
  return [...codesAtStart(sorted), ...codesAtStart(sorted.reverse())];
}

function codesAtStart(sorted: Float64Array): number[] {
  if (!CODE.test(String(sorted[0]))) return [];
  const starts: number[] = [];
  for (let i = 0; i < sorted.length; i++) if (sorted[i] !== sorted[i - 1]) starts.push(i);
  let count = 0;
  for (
    let i = 0;
    i < MOST_CODES && i + 2 < starts.length && CODE.test(String(sorted[starts[i]]));
    i++
  ) {
    const [code, rest] = [sorted[starts[i]], sorted.subarray(starts[i + 1])];
    const between = (from: number, to: number): number =>
      Math.abs(
        rest[Math.round(to * (rest.length - 1))] - rest[Math.round(from * (rest.length - 1))],
      );
    const steps = starts.length - i - 2;
    const far = Math.max(between(0.25, 0.75), ((steps < 4 ? 3 : 2) * between(0, 1)) / steps);
    // Where zeros are common, they are a real answer, such as "no refund".
    const isFew = rest.length >= sorted.length * (code === 0 ? 0.7 : 0.3);
    const isOnlyNegative = code < 0 && rest[0] >= Math.max(0, code + 2) && starts[i + 1] > 1;
    if (isFew && (isOnlyNegative || Math.abs(rest[0] - code) > far)) count = i + 1;
  }
  return starts.slice(0, count).map((start) => sorted[start]);
}

/** A note on numbers that probably stand for "missing". `missing` is what has been read as such already. */
export function noteOnCodes(
  { name, cells, lines }: RawColumn,
  values: readonly (number | null)[],
  missing: readonly string[],
): { notes: Note[]; codes?: string[] } {
  const found = codesIn(values);
  if (found.length === 0) return { notes: [] };
  const rows = [...values.keys()].filter((row) => found.includes(values[row] as number));
  const codes = [...new Set(rows.map((row) => cells[row]))];
  const isMany = found.length > 1;
  const note = {
    line: lines[rows[0]],
    text: `In ${quoted(name)}, ${listed(found)} ${isMany ? 'lie' : 'lies'} far from the other values, in ${rows.length} of the rows, and may stand for "missing". ${isMany ? 'They were read as numbers' : 'It was read as a number'}.`,
    changes: [
      columnChange(`Read ${isMany ? 'them' : 'it'} as missing`, name, {
        missing: [...missing, ...codes],
      }),
    ],
    accept: forColumn(name, { missing }),
    // A zero or a lone 9 is often just what it says.
    isUrgent: found.some((code) => code < 0 || code > 9),
  };
  return { notes: [note], codes };
}

/** "0,99" is one value, as a number with a decimal comma would be. But it may have been meant as two. */
export function notesOnLists({ name, cells, choices: { missing = [] } }: RawColumn): Note[] {
  return missing.flatMap((value) => {
    const parts = value.split(',').map((part) => part.trim());
    const unread = parts.filter((part) => part && !missing.includes(part) && cells.includes(part));
    if (unread.length === 0 || cells.includes(value)) return [];
    const label = `Read ${listed(unread.map(quoted))} as missing`;
    return {
      text: `No cell of ${quoted(name)} is ${quoted(value)}, which was taken as one missing value.`,
      changes: [columnChange(label, name, { missing: [...missing, ...unread] })],
      accept: forColumn(name, { missing: missing.filter((other) => other !== value) }),
    };
  });
}

/** Where several columns have the same code, their notes offer to read it as missing in all columns at once. */
export function withSharedCodes(
  columns: readonly ReadColumn[],
  chosen: readonly string[],
): ReadColumn[] {
  const all = columns.flatMap(({ codes = [] }) => codes);
  return columns.map((column) => {
    // In another column, a single digit is too likely to be real.
    const shared = (column.codes ?? []).filter(
      (code) => code.length > 1 && all.indexOf(code) !== all.lastIndexOf(code),
    );
    if (shared.length === 0) return column;
    const everywhere = {
      label: `Read ${listed(shared)} as missing in every column`,
      choices: { missingCodes: [...chosen, ...shared] },
    };
    const notes = column.notes.map((note) =>
      note.isUrgent ? { ...note, changes: [...(note.changes ?? []), everywhere] } : note,
    );
    return { ...column, notes };
  });
}
