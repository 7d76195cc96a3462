// Weka's format: https://waikato.github.io/weka-wiki/formats_and_processing/arff_stable/
import { counted, quoted } from '../words';
import { csvLine } from './csv-line';
import { checkSize, checkWidth } from './limits';
import type { ColumnChoices, ReadChoices } from './reading';
import { TableError } from './table-error';

const TOKEN = /'((?:\\.|[^'\\])*)'|"((?:\\.|[^"\\])*)"|%.*|[^,\s{}]+/g;

interface Attribute {
  readonly name: string;
  readonly choices: ColumnChoices;
  readonly blank: string;
}

export function isArff(text: string): boolean {
  return /^\s*@relation\s/i.test(/^[ \t]*[^%\s].*\n/m.exec(text)?.[0] ?? '');
}

/** The same table as CSV, with each row on its own line still, and all that the file declares about it. */
export function fromArff(arff: string): { text: string; declared: ReadChoices; blanks: string[] } {
  const lines = arff.split('\n');
  const start = lines.findIndex((line) => /^\s*@data\b/i.test(line));
  if (start < 0)
    throw new TableError('This ARFF file has no line "@data". Put one above its rows.');
  const attributes = lines
    .slice(0, start)
    .flatMap((line, i) => (/^\s*@attribute\s/i.test(line) ? attributeOf(line, i + 1) : []));
  checkWidth(attributes.length);
  const blanks = attributes.map(({ blank }) => blank);
  let size = 0;
  for (let i = 0; i < lines.length; i++) {
    lines[i] = i > start ? csvLine(cellsOf(lines[i], i + 1, blanks)) : '';
    checkSize((size += lines[i].length), `Written out to line ${i + 1}, the table`);
  }
  lines[start] = csvLine(attributes.map(({ name }) => name));
  return {
    text: lines.join('\n'),
    blanks,
    declared: {
      firstLine: start + 1,
      header: true,
      firstRowLine: start + 2,
      lastLine: lines.length,
      subtotals: 'keep',
      columns: new Map(attributes.map(({ name, choices }) => [name, choices])),
    },
  };
}

/** A bare question mark is a missing value. */
function tokensOf(line: string): string[] {
  return [...line.matchAll(TOKEN)]
    .filter(([token]) => !token.startsWith('%'))
    .map(([token, single, double]) =>
      token === '?' ? '' : ((single ?? double)?.replace(/\\(.)/g, '$1') ?? token),
    );
}

function attributeOf(line: string, number: number): Attribute {
  const [, name = '', type = ''] = tokensOf(line);
  if (/\{.*\}/.test(line.replace(TOKEN, '')))
    return { name, blank: type, choices: { type: 'category', missing: [], spellings: 'keep' } };
  if (/^(numeric|real|integer)$/i.test(type))
    return { name, blank: '0', choices: { type: 'number', decimal: 'point' } };
  if (/^(string|date)$/i.test(type)) return { name, blank: '', choices: { type: 'category' } };
  throw new TableError(
    `The attribute ${quoted(name)} has the type ${quoted(type)}. Give it one of numeric, string, date or a list such as {yes,no}.`,
    number,
  );
}

function cellsOf(line: string, number: number, blanks: readonly string[]): string[] {
  const tokens = tokensOf(line);
  const cells = /^\s*\{/.test(line) ? filledIn(tokens, blanks) : tokens;
  if (cells.length === 0 || cells.length === blanks.length) return cells;
  throw new TableError(
    `This row does not fit the file’s ${counted(blanks.length, 'attribute')}. Give it a value for each, with ? for a missing one, and quotes round any that has a space.`,
    number,
  );
}

/** A sparse row lists positions and their values. A position that is no attribute's makes the row too long. */
function filledIn(pairs: readonly string[], blanks: readonly string[]): string[] {
  const cells = [...blanks];
  for (let i = 0; i < pairs.length; i += 2)
    cells[Object.hasOwn(blanks, Number(pairs[i])) ? Number(pairs[i]) : blanks.length] =
      pairs[i + 1] ?? '';
  return cells;
}
