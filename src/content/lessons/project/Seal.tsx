import { addressOfLesson } from 'honest-score/kit';
import type { JSX } from 'preact';
import type { Attempt } from './attempts';
import { TRAPS } from './traps';

interface Props {
  readonly attempt?: Attempt;
  readonly canOpen: boolean;
  onOpen(): void;
  onFreshDraw(): void;
}

const FINDINGS = {
  found: { words: '✓ Found', color: 'var(--good)' },
  missed: { words: '✗ Missed', color: 'var(--bad)' },
  avoided: { words: '– Avoided', color: 'var(--ink-soft)' },
};

/** The button that opens the sealed rows, and afterwards the report on the traps. */
export function Seal({ attempt, canOpen, onOpen, onFreshDraw }: Props): JSX.Element {
  const act = attempt ? onFreshDraw : onOpen;
  return (
    <div class="stage-stack">
      {attempt && (
        <ul aria-label="The traps">
          {TRAPS.map(({ name, lesson, findingFor }) => {
            const { words, color } = FINDINGS[findingFor(attempt.recipe)];
            return (
              <li>
                <b style={{ color }}>{words}:</b> <a href={addressOfLesson(lesson)}>{name}</a>
              </li>
            );
          })}
        </ul>
      )}
      {/* One button has both jobs, so that it keeps the focus. A double click must do only the first. */}
      <button
        key="button"
        type="button"
        class={attempt || !canOpen ? 'needs-script' : 'needs-script primary'}
        disabled={!attempt && !canOpen}
        onClick={({ detail: clicks }) => clicks < 2 && act()}
      >
        {attempt ? 'Try a fresh draw' : 'Open the sealed rows'}
      </button>
    </div>
  );
}
