// The flags for reading a file, made from the reader's own list of options.
import { InvalidArgumentError, Option, type Command } from 'commander';
import { choicesIn, COLUMN_OPTIONS, FILE_OPTIONS, type ReadOption } from '../lib/table/options';
import { forColumn, withChoices, type FileChoices, type ReadChoices } from '../lib/table/reading';
import { flag, flagName } from './flag';
import { wholeNumber } from './whole-number';

export interface ReadingFlags extends Omit<FileChoices, 'header'> {
  readonly header?: 'yes' | 'no';
  readonly column?: ReadChoices;
}

const OF_COLUMN: Readonly<Record<string, ReadOption>> = COLUMN_OPTIONS;
const COLUMN_HELP = `Keys: ${Object.entries(OF_COLUMN)
  .map(
    ([key, { takes }]) =>
      `${key}=${typeof takes === 'object' ? Object.keys(takes).join('|') : 'WORD'}`,
  )
  .join(', ')}. Repeat it for each missing word. Give an order as in order=low,medium,high.`;

export function addReadingFlags(command: Command): Command {
  for (const [name, { takes, help }] of Object.entries<ReadOption>(FILE_OPTIONS)) {
    const option = (value: string): Option => new Option(`${flagName(name)} <${value}>`, help);
    command.addOption(
      typeof takes === 'object'
        ? option('name').choices(Object.keys(takes))
        : {
            line: option('number').argParser(wholeNumber(1, 1e9)),
            answer: option('answer').choices(['yes', 'no']),
            name: option('name'),
            words: option('a,b').argParser((text, earlier: string[] = []) => [
              ...earlier,
              ...text.split(',').map((word) => word.trim()),
            ]),
          }[takes],
    );
  }
  return command.option(
    '--column <name:key=value>',
    `how to read a column. ${COLUMN_HELP}`,
    addColumnChoice,
  );
}

function addColumnChoice(text: string, earlier: ReadChoices = {}): ReadChoices {
  const pattern = new RegExp(`^(.*):(${Object.keys(OF_COLUMN).join('|')})=(.*)$`, 's');
  const [, name, key, value] = pattern.exec(text.normalize()) ?? [];
  const { takes } = OF_COLUMN[key] ?? {};
  if (takes !== 'words' && !Object.hasOwn(Object(takes), value))
    throw new InvalidArgumentError(`Write it as in mass:decimal=comma. ${COLUMN_HELP}`);
  const words = [...(Object(earlier.columns?.get(name))[key] ?? []), value].filter(Boolean);
  return withChoices(earlier, forColumn(name, { [key]: takes === 'words' ? words : value }));
}

export function readChoicesFrom({ header, column, ...others }: ReadingFlags): ReadChoices {
  return {
    ...column,
    ...choicesIn(FILE_OPTIONS, { ...others, header: header && header === 'yes' }),
  };
}

export function readingFlags({ columns = new Map(), ...ofFile }: ReadChoices): string[] {
  const written = (value: unknown): string =>
    typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value);
  return [
    ...Object.entries(ofFile).flatMap(([name, value]) => flag(name, written(value))),
    ...[...columns].flatMap(([name, choices]) =>
      Object.entries(choices).flatMap(([key, value]) =>
        (String(value) === '' || key === 'order' ? [value] : [value].flat()).flatMap((one) =>
          flag('column', `${name}:${key}=${one}`),
        ),
      ),
    ),
  ];
}
