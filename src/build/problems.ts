import { closest, distance } from 'fastest-levenshtein';

/** A place in a book. The file is given from the book's root. */
export interface Place {
  readonly file: string;
  readonly line: number;
}

export interface Problem extends Place {
  readonly message: string;
  readonly remedy: string;
  /** A warning fails `check`, but lets the book build. A note fails nothing. */
  readonly severity: 'error' | 'warning' | 'note';
}

/** Collects an author's mistakes, so that one run reports them all. */
export class Problems {
  readonly all: Problem[] = [];

  /** `pathOf` says where a file of the book really is, since it may be inherited. */
  constructor(private readonly pathOf = (file: string): string => file) {}

  error({ file, line }: Place, message: string, remedy: string): void {
    this.all.push({ file, line, message, remedy, severity: 'error' });
  }

  warn({ file, line }: Place, message: string, remedy: string): void {
    this.all.push({ file, line, message, remedy, severity: 'warning' });
  }

  note({ file, line }: Place, message: string, remedy: string): void {
    this.all.push({ file, line, message, remedy, severity: 'note' });
  }

  get hasErrors(): boolean {
    return this.all.some((problem) => problem.severity === 'error');
  }

  /** By file and line, with repeats left out. */
  sorted(): Problem[] {
    const distinct = new Map(this.all.map((problem) => [JSON.stringify(problem), problem]));
    return [...distinct.values()]
      .map((problem) => ({ ...problem, file: this.pathOf(problem.file) }))
      .sort((a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line);
  }

  /** All but the notes. */
  faults(): Problem[] {
    return this.sorted().filter(({ severity }) => severity !== 'note');
  }

  report(): string {
    const entries = this.sorted().map(
      ({ file, line, severity, message, remedy }) =>
        `${file}:${line}: ${severity}: ${message}\n  ${remedy}`,
    );
    return entries.join('\n\n');
  }
}

const MOST_CHOICES = 12;

/** The remedy for an unknown name: the nearest known one, else the choices, else `whenNone`. */
export function suggest(written: string, known: readonly string[], whenNone: string): string {
  if (known.length === 0) return whenNone;
  const nearest = closest(written, known);
  if (distance(written, nearest) <= Math.max(2, written.length / 3))
    return `Did you mean "${nearest}"?`;
  const nearestFirst =
    known.length > MOST_CHOICES
      ? [...known].sort((a, b) => distance(written, a) - distance(written, b))
      : known;
  const shown = nearestFirst
    .slice(0, MOST_CHOICES)
    .map((name) => (name.includes(',') ? `"${name}"` : name));
  return `Choose from: ${shown.join(', ')}${known.length > MOST_CHOICES ? ` and ${known.length - MOST_CHOICES} more` : ''}.`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
