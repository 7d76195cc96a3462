import type { Part } from './define';
import { parseSetting } from './setting-text';
import type { Setting, Values } from './settings';

/** Gives a part's computation again, `at` other defaults, with figures and claims of its own. */
export function repeatPart<P extends Part>(
  part: P,
  { at, figures, claims }: Pick<P, 'figures' | 'claims'> & { readonly at: Partial<Values> },
): Part {
  if (!at) throw new TypeError('repeatPart needs the settings to change, as in at: { k: 15 }.');
  const settings = { ...part.settings };
  for (const [name, start] of Object.entries(at)) {
    if (!(name in settings))
      throw new Error(
        `repeatPart cannot change "${name}". The part’s settings are: ${Object.keys(settings).join(', ')}.`,
      );
    if (parseSetting(settings[name], String(start)) === undefined)
      throw new RangeError(
        `repeatPart cannot set "${name}" to ${start}. Use a value that its control offers.`,
      );
    settings[name] = { ...settings[name], default: start } as Setting;
  }
  return { ...part, settings, figures, claims, regions: undefined };
}
