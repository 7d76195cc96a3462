import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { labAnchor } from '../../lib/experiment/lab-names';
import { loadPlot } from '#plot';
import { LabActions } from './LabActions';
import { LabClaims } from './LabClaims';
import { LabProgress } from './LabProgress';
import { loadAddress } from './load-address';
import type { AnyLab } from './use-lab';

interface Props {
  readonly lab: AnyLab;
  readonly title: string;
  readonly controls?: ComponentChildren;
  /** What happened, in words. */
  readonly sentence: ComponentChildren;
  /** The scores. They stand beside the main picture, or under it on a phone. */
  readonly side?: ComponentChildren;
  /** The main picture. */
  readonly children: ComponentChildren;
}

/** How long the sentence must stay still before a screen reader is told of it. */
const SETTLE_DELAY = 700;

export function LabFrame({ lab, title, controls, sentence, side, children }: Props): JSX.Element {
  const anchor = labAnchor(lab.id);
  const visible = useRef<HTMLParagraphElement>(null);
  const [announced, setAnnounced] = useState('');
  const first = useRef<string>();

  useEffect(() => {
    const text = visible.current?.textContent ?? '';
    first.current ??= text;
    if (lab.busy || (!announced && text === first.current)) return undefined;
    const timer = setTimeout(() => setAnnounced(text), SETTLE_DELAY);
    return () => clearTimeout(timer);
  });

  // The sentence keeps the most room that it has needed at this width, so that what is under it stays still.
  const width = useRef(0);
  useEffect(() => {
    const box = visible.current as HTMLElement;
    if (width.current !== box.offsetWidth) box.style.minHeight = '';
    width.current = box.offsetWidth;
    box.style.minHeight = `${box.getBoundingClientRect().height}px`;
  });

  // A chart that needs Plot reports a failure to load it; this head start need not.
  const warmUp = (): void => void Promise.allSettled([loadPlot(), loadAddress()]);
  return (
    <section
      class="lab"
      id={anchor}
      data-lab={lab.id}
      data-stale={lab.stale || lab.failure !== undefined || undefined}
      aria-labelledby={`${anchor}-title`}
      aria-busy={lab.busy}
      tabIndex={-1}
      onPointerDown={warmUp}
      onFocusIn={warmUp}
    >
      <p class="lab-title" id={`${anchor}-title`}>
        <span class="kicker">Lab</span> {title}
      </p>
      <div class="lab-controls">
        {lab.linkFault && (
          <p class="notice" role="alert">
            The link could not be used, because {lab.linkFault}. The lab shows its default settings.
          </p>
        )}
        {lab.failure !== undefined && (
          <p class="notice" role="alert">
            {lab.stale
              ? 'These settings gave no result, so the scores are from the last ones that did.'
              : 'The run stopped early, so the scores are incomplete.'}{' '}
            {lab.failure}{' '}
            <button type="button" onClick={lab.retry}>
              Try again
            </button>
          </p>
        )}
        <p class="notice without-script">
          The controls need JavaScript. This is the lab’s first state.
        </p>
        {controls}
      </div>
      <div class="lab-main">
        <LabProgress lab={lab} />
        {children}
      </div>
      <p class="lab-sentence" ref={visible}>
        {sentence}
      </p>
      <LabActions lab={lab} />
      {side && <div class="lab-side">{side}</div>}
      <LabClaims lab={lab} />
      <span class="visually-hidden" role="status">
        {announced || null}
      </span>
    </section>
  );
}
