import { readLabQuery, strayLab, writeLabQuery } from '../../lib/experiment/lab-link';
import { labAnchor } from '../../lib/experiment/lab-names';
import type { Settings, Values } from '../../lib/experiment/settings';

/** The page's address with this lab's values in it, or with none of them. */
function addressWith(lab: string, values?: Values): URL {
  const address = new URL(location.href);
  address.search = writeLabQuery(address.search, lab, values);
  return address;
}

export function saveInAddress(lab: string, values?: Values): void {
  history.replaceState(history.state, '', addressWith(lab, values));
}

/** Puts a link to the lab on the clipboard, if the browser allows that. */
export async function copyLink(
  lab: string,
  values: Values,
): Promise<{ address: string; copied: boolean }> {
  const address = Object.assign(addressWith(lab, values), { hash: labAnchor(lab) }).href;
  try {
    await navigator.clipboard.writeText(address);
    return { address, copied: true };
  } catch {
    return { address, copied: false };
  }
}

/** The values that the address gives a lab. A link to a lab that the page lacks is reported by the first lab that it has. */
export function readAddress(lab: string, settings: Settings): { values?: Values; fault?: string } {
  const link = readLabQuery(location.search, lab, settings);
  const labs = [...document.querySelectorAll<HTMLElement>('[data-lab]')].map(
    ({ dataset }) => dataset.lab ?? '',
  );
  const stray =
    link.fault === undefined && labs[0] === lab ? strayLab(location.search, labs) : undefined;
  return stray === undefined ? link : { ...link, fault: `this page has no lab “${stray}”` };
}
