import type { JSX, RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isHandMoving } from '../compute/hand';
import { say } from '../language/say';
import type { AnyLab } from './use-lab';

export function LinkFault({ lab }: { readonly lab: AnyLab }): JSX.Element | null {
  if (!lab.linkFault) return null;
  return (
    <p class="notice" role="alert">
      {say('link.unused', { reason: lab.linkFault })}
    </p>
  );
}

export function Failure({ lab }: { readonly lab: AnyLab }): JSX.Element | null {
  if (lab.failure === undefined) return null;
  return (
    <p class="notice" role="alert">
      {say(lab.stale ? 'lab.noResult' : 'lab.stoppedEarly')} {lab.failure}{' '}
      <button type="button" onClick={lab.retry}>
        {say('lab.retry')}
      </button>
    </p>
  );
}

/** How long the words must stay still before a screen reader is told of them. */
const SETTLE_DELAY = 700;

/** Tells a screen reader an element's text, once that has changed and settled. */
export function Announcer({
  source,
  isBusy,
}: {
  readonly source: RefObject<HTMLElement>;
  readonly isBusy: boolean;
}): JSX.Element {
  const [announced, setAnnounced] = useState('');
  const first = useRef<string>();
  useEffect(() => {
    const text = source.current?.textContent ?? '';
    first.current ??= text;
    if (isBusy || (!announced && text === first.current)) return undefined;
    // This is not drawn during a drag, so an earlier change's timer can run out in one.
    const timer = setTimeout(() => isHandMoving() || setAnnounced(text), SETTLE_DELAY);
    return () => clearTimeout(timer);
  });
  return (
    <span class="visually-hidden" role="status">
      {announced || null}
    </span>
  );
}
