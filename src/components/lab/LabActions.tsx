import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

import { nextSeed } from '../../lib/experiment/settings';
import { loadAddress } from './load-address';
import type { AnyLab } from './use-lab';

/** Reshuffle, Reset and Copy link. */
export function LabActions({ lab }: { readonly lab: AnyLab }): JSX.Element {
  const { seed } = lab.values;
  const [link, setLink] = useState<{ address: string; copied: boolean }>();
  useEffect(() => setLink(undefined), [lab.values]);

  const copyLink = async (): Promise<void> =>
    setLink(await (await loadAddress()).copyLink(lab.id, lab.values));
  return (
    <div class="lab-actions needs-script">
      {typeof seed === 'number' && (
        <button
          type="button"
          disabled={!lab.ready}
          onClick={() => lab.set({ seed: nextSeed(seed) })}
        >
          {lab.seedLabel ?? 'Reshuffle'}
        </button>
      )}
      <button type="button" disabled={!lab.ready} onClick={lab.reset}>
        Reset
      </button>
      <button
        type="button"
        class="copy-link"
        disabled={!lab.ready}
        onClick={copyLink}
        aria-live="polite"
      >
        {link?.copied ? 'Link copied' : 'Copy link'}
      </button>
      <button type="button" class="hall-button" data-action="hall">
        <span class="when-in-page">Full screen</span>
        <span class="when-in-hall">Leave full screen</span>
      </button>
      {link?.copied === false && (
        <label class="link-by-hand">
          This browser would not copy it. Here is the link:
          <input readOnly value={link.address} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
    </div>
  );
}
