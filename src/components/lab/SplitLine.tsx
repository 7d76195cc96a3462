import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SideSetting } from '../../lib/experiment/setting-makers';
import { say } from '../language/say';
import { useDrag } from './drag';
import { useAhead } from './use-ahead';
import type { Binding } from './use-lab';

export interface PipelineStep {
  readonly label: string;
  /** The setting that says which side it is on. Without one, the step stays after the split. */
  readonly for?: Binding<SideSetting>;
  /** The words under it, if not how many test rows it sees. */
  readonly caption?: string;
  /** Whether to mark it as a leak. Default: when it is before the split. */
  readonly leaks?: boolean;
}

interface Props {
  /** In the order in which they run. */
  readonly steps: readonly PipelineStep[];
  /** For each row, whether one of the splits tests it. */
  readonly isTest: readonly boolean[];
  /** What a row is called, in the plural. Default "rows". */
  readonly rowName?: string;
  /** Shown just above the line and on neither side of it, so that a phone shows the move and its effect together. */
  readonly score?: readonly [name: string, text: string];
}

/** More strokes than this blur together on a phone, so a longer table is shown by evenly spaced rows. */
const MOST_STROKES = 60;
/** A step's share of the line's width, as in the stylesheet. */
const STEP_WIDTH = 0.47;

/** A pipeline with the split as a line through it. The reader moves a step over the line, and sees which rows it then learns from. */
export function SplitLine({ steps, isTest, rowName = say('lab.rows'), score }: Props): JSX.Element {
  return (
    <>
      {score && (
        <p class="split-score">
          {score[0]} <b>{score[1]}</b>
        </p>
      )}
      <div class="split-line" role="group" aria-label={say('lab.pipeline')} data-surface>
        <p class="split-sides">
          <span>
            <b>{say('lab.before')}</b> {say('lab.beforeWhat')}
          </span>
          <span>
            <b>{say('lab.after')}</b> {say('lab.afterWhat')}
          </span>
        </p>

        {steps.map((step) => (
          <Step key={step.label} {...{ step, isTest, rowName }} />
        ))}
      </div>
    </>
  );
}

function Step({
  step: { label, for: binding, caption, leaks },
  isTest,
  rowName,
}: Pick<Props, 'isTest' | 'rowName'> & { readonly step: PipelineStep }): JSX.Element {
  const [isBefore, noteAhead] = useAhead(binding?.value === 'before');
  const [heldAt, setHeldAt] = useState<number>();
  const moveTo = (before: boolean): void => {
    binding?.set(before ? 'before' : 'after');
    noteAhead(before);
  };
  const drag = useDrag({
    onMove([across]) {
      setHeldAt(Math.max(0.25, Math.min(0.75, across)));
      moveTo(across < 0.5);
    },
    onRelease(moved) {
      setHeldAt(undefined);
      if (!moved) moveTo(!isBefore);
    },
    onStep: (right, up) => moveTo(right + up < 0),
  });
  const tested = isTest.filter(Boolean).length;
  const seen =
    caption ?? say(isBefore ? 'lab.sees' : 'lab.seesNone', { count: tested, rows: rowName });
  const count = Math.min(isTest.length, MOST_STROKES);
  const shown = Array.from(
    { length: count },
    (_, i) => isTest[Math.floor((i * isTest.length) / count)],
  );
  const strokes = (test: boolean): string =>
    shown.map((is, row) => (is === test ? `M${row + 0.5} 0v1` : '')).join('');
  const slider = binding && {
    ...drag,
    role: 'slider' as const,
    'aria-label': label,
    'aria-disabled': !binding.enabled,
    'aria-valuemin': 0,
    'aria-valuemax': 1,
    'aria-valuenow': isBefore ? 0 : 1,
    'aria-valuetext': say(isBefore ? 'lab.isBefore' : 'lab.isAfter', { seen }),
  };
  return (
    <div
      {...slider}
      class={`split-step${binding ? ' movable' : ''}${(leaks ?? isBefore) ? ' leaks' : ''}${heldAt ? ' held' : ''}`}
      style={{ translate: `${(100 * (heldAt ?? (isBefore ? 0.25 : 0.75))) / STEP_WIDTH - 50}%` }}
    >
      <b>{label}</b>
      <svg
        viewBox={`0 0 ${count} 1`}
        preserveAspectRatio="none"
        aria-hidden="true"
        stroke-width={0.75}
      >
        <path class="training" d={strokes(false)} />
        <path class="test" d={strokes(true)} />
      </svg>
      <span>{seen}</span>
    </div>
  );
}
