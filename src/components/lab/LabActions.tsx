import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

import { nextSeed, type Values } from '../../lib/experiment/settings';
import { say } from '../language/say';
import type { Shared } from './address';
import { loadAddress } from './load-address';
import type { AnyLab } from './use-lab';

const KINDS = ['link', 'embed'] as const;
type Kind = (typeof KINDS)[number];

/** Reshuffle, Reset, Copy link and Copy embed code. */
export function LabActions({
  lab,
  children,
}: {
  readonly lab: AnyLab;
  readonly children?: ComponentChildren;
}): JSX.Element {
  const [copied, setCopied] = useState<
    Shared & { kind: Kind; isCopied: boolean; values: Values }
  >();
  const last = copied?.values === lab.latest.current ? copied : undefined;

  const copy = async (kind: Kind): Promise<void> => {
    const values = lab.latest.current;
    const shared = loadAddress().then((address) => address[kind](lab.id, values));
    let isCopied = true;
    try {
      // WebKit lets a page copy only during the click itself, but it will wait for the text.
      await navigator.clipboard.write([
        new ClipboardItem({
          'text/plain': shared.then(({ text }) => new Blob([text], { type: 'text/plain' })),
        }),
      ]);
    } catch {
      isCopied = false;
    }
    setCopied({ ...(await shared), kind, isCopied, values });
  };
  return (
    <div class="lab-actions needs-script">
      <Reshuffle lab={lab} />
      <button type="button" disabled={!lab.ready} onClick={lab.reset}>
        {say('lab.reset')}
      </button>
      {KINDS.map((kind) => (
        <button
          type="button"
          class={`copy-${kind}`}
          disabled={!lab.ready}
          onClick={() => copy(kind)}
          aria-live="polite"
        >
          {say(last?.kind === kind && last.isCopied ? `lab.${kind}Copied` : `lab.${kind}`)}
        </button>
      ))}
      {children}
      {last?.isCopied === false && (
        <label class="link-by-hand">
          {say(`lab.${last.kind}ByHand`)}
          <input readOnly value={last.text} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
      {last?.warning && (
        <span class="link-by-hand" role="alert">
          {last.warning}
        </span>
      )}
    </div>
  );
}

export function Reshuffle({ lab }: { readonly lab: AnyLab }): JSX.Element | null {
  const { seed } = lab.values;
  if (typeof seed !== 'number') return null;
  return (
    <button
      type="button"
      class="reshuffle"
      disabled={!lab.ready}
      onClick={() => lab.set({ seed: nextSeed(seed) })}
    >
      {lab.seedLabel ?? say('lab.reshuffle')}
    </button>
  );
}

export function FullScreenButton(): JSX.Element {
  return (
    <button type="button" class="full-screen-button" data-action="fullScreen">
      <span class="when-in-page">{say('lab.fullScreen')}</span>
      <span class="when-in-full-screen">{say('lab.leaveFullScreen')}</span>
    </button>
  );
}
