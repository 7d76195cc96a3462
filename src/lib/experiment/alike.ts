import type { Figure } from './define';
import { isFormat, type Format } from './format';

/** A format, which may be followed by a unit, as in ".1f mm". */
type FormatAndUnit = Format | `${Format} ${string}`;
type Shared = Omit<Figure, 'value' | 'how' | 'format'>;
type Brief = readonly [value: Figure['value'], how: string, settings?: Figure['settings']];
type Briefs = Readonly<Record<string, Brief>>;

/** Figures that share a format, and if wanted other fields. Each gives only its value and its `how`. */
export function alike(
  formatAndUnit: FormatAndUnit,
  ...rest: [figures: Briefs] | [shared: Shared, figures: Briefs]
): Record<string, Figure> {
  const [shared, briefs] = rest.length === 2 ? rest : [{} as Shared, rest[0]];
  const [format, unit] = String(formatAndUnit).split(/ (.*)/) as [Format, string?];
  if (!isFormat(format))
    throw new TypeError(
      `alike needs a format first, such as '.1%' or 'd'. A unit may follow after a space, as in '.0f g'.`,
    );
  const figures = Object.entries(briefs).map(([name, brief]) => {
    if (!Array.isArray(brief) || typeof brief[1] !== 'string')
      throw new TypeError(
        `In alike, write "${name}" as [value, 'What it is.']. Any shared fields go before the figures.`,
      );
    const [value, how, settings = shared.settings] = brief;
    return [name, { value, how, format, unit, ...shared, settings }];
  });
  return Object.fromEntries(figures);
}
