import { listed, quoted } from '../words';
import { readBody } from './body';
import { readColumn, type RawColumn } from './column';
import { findStart, nameColumns } from './header';
import { checkWidth } from './limits';
import { notesOnLists, withSharedCodes } from './missing-codes';
import { decimalShownBy } from './numbers';
import {
  withChoices,
  type Note,
  type ReadChoices,
  type ReadColumn,
  type ReadTable,
  type Sheet,
} from './reading';
import { firstRecords, usualWidth, type TextRecord } from './records';
import { isRowNumber } from './row-numbers';
import { TableError } from './table-error';
import { otherSheets, tableTextOf, type TableText } from './table-text';

/**
 * Reads a table from a text file's bytes, or from a sheet. What `given` leaves open is worked out, and noted
 * where it is in doubt. With `only`, other columns are not read, so a fault in one of them does no harm.
 */
export function readTable(
  content: Uint8Array | Sheet,
  given: ReadChoices = {},
  only?: readonly string[],
): ReadTable & { names: string[] } {
  const source = tableTextOf(content, given);
  try {
    return readText(source, given, only);
  } catch (error) {
    if (!(error instanceof TableError) || !('names' in content)) throw error;
    // The table may be on another sheet.
    throw new TableError(
      `${error.message}${content.names.length > 1 ? ` This is the sheet ${quoted(content.name)}.` : ''}`,
      error.line,
      [...error.changes, ...otherSheets(content)],
    );
  }
}

function readText(
  { text, form, notes: onFile, declared = {} }: TableText,
  given: ReadChoices,
  only?: readonly string[],
): ReturnType<typeof readTable> {
  const choices = withChoices(declared, given);
  const { delimiter } = form;
  const { missingCodes = [] } = choices;
  const records = firstRecords(text, delimiter, choices);
  if (records.length === 0)
    throw new TableError(
      choices.firstLine
        ? `The file has nothing from line ${choices.firstLine} on. Choose an earlier first line.`
        : `The ${form.sheet ? 'sheet' : 'file'} is empty. It needs a header and at least one row.`,
    );
  checkWidth(usualWidth(records).width);

  const start = findStart(records, choices, only ?? []);
  checkWidth(start.headings.length);
  const names = nameColumns(start.headings);
  const usual = usualDecimal(records, form);
  const {
    store,
    lines,
    lastLine,
    skippedLines,
    notes: onBody,
  } = readBody(text, delimiter, start, names, choices, usual.decimal);

  const empty: string[] = [];
  const columns = names.flatMap((name, position): ReadColumn[] => {
    if (only && !only.includes(name)) return [];
    const [cells, heading] = [store.take(position), start.headings[position]];
    if (!only && !cells.some(Boolean))
      return (empty.push(heading ? quoted(name) : String(position + 1)), []);
    const own = { ...choices.columns?.get(name), missingCodes };
    const raw = { name, position, cells, lines, usual, choices: own };
    const column = readColumn(raw);
    const renamed =
      heading && start.headings.indexOf(heading) < position
        ? [
            {
              text: `Two columns are called ${quoted(heading)}, so column ${position + 1} is now ${quoted(name)}.`,
            },
          ]
        : [];
    return [
      {
        ...column,
        name,
        label: name,
        position,
        notes: [...renamed, ...notesOnLists(raw), ...column.notes],
        isRowNumber: isRowNumber(column.values, start.header ? heading : undefined, position),
      },
    ];
  });

  // Every row of an ARFF file is data, and its comments would be counted as empty rows.
  const notes: Note[] = [...onFile, ...start.notes, ...(form.format === 'arff' ? [] : onBody)];
  if (empty.length > 0)
    notes.push({
      text: `Dropped the empty ${empty.length > 1 ? 'columns' : 'column'} ${listed(empty)}.${form.sheet && /"/.test(String(empty)) ? ' A formula is empty until a spreadsheet program has saved its result.' : ''}`,
      routine: true,
    });
  const layout = {
    ...form,
    missingCodes,
    firstLine: start.record.line,
    header: start.header,
    firstRowLine: lines[0],
    lastLine,
    skippedLines,
  };
  return { columns: withSharedCodes(columns, missingCodes), names, lines, layout, notes };
}

/** Files with semicolons mostly come from places that write decimal commas. */
function usualDecimal(
  records: readonly TextRecord[],
  { format, delimiter }: TableText['form'],
): RawColumn['usual'] {
  if (format !== 'text') return { decimal: 'point', isSure: true };
  const cells = records.flatMap((record) => record.cells);
  const shown = decimalShownBy(cells);
  if (shown) return { decimal: shown, isSure: true };
  const hasCommas = cells.some((cell) => /\d,\d/.test(cell));
  return {
    decimal: delimiter === 'semicolon' && hasCommas ? 'comma' : 'point',
    isSure: delimiter === 'comma',
  };
}
