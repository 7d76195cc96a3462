import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { keepEqual } from '../../lib/experiment/keep-equal';
import type { Progress } from '../../lib/experiment/long-run';
import { defaultsOf, type Values } from '../../lib/experiment/settings';
import { mapValues } from '../../lib/map-values';
import { LatestRun } from '../compute/latest-run';
import type { LabOutcome, LabSpec } from '../../lib/book/model';
import { shown as inLanguage } from '../language/say';

export interface LiveOutcome<Result = unknown> extends Omit<LabOutcome<Result>, 'tasks'> {
  /** The settings that `result` was computed with. They can be a step behind the controls. */
  readonly computedWith: Values;
  /** Those settings are the ones that the prose is about, apart from the seed. */
  readonly asPublished: boolean;
  /** The final result for the newest settings has not come yet. */
  readonly busy: boolean;
  /** The result is still that of earlier settings. */
  readonly stale: boolean;
  /** For a long part: how many of its tasks `result` holds. */
  readonly progress?: Progress & { readonly taskName: string };
  /** Why the newest settings gave no result. */
  readonly failure?: string;
  retry(): void;
}

interface Shown {
  readonly computedWith: Values;
  readonly outcome: LabOutcome;
  readonly partial?: Progress;
}

/** The part's outcome for the lab's values. Until a new one is ready, the last one stays. */
export function useOutcome(spec: LabSpec, values: Values): LiveOutcome {
  const settings = Object.fromEntries(
    Object.keys(spec.settings).map((name) => [name, values[name]]),
  );
  const key = JSON.stringify(settings);
  const published = useMemo(
    (): Shown => ({ computedWith: defaultsOf(spec.settings), outcome: spec.published }),
    [spec],
  );
  const runner = useMemo(() => new LatestRun(spec.part, Boolean(spec.taskName)), [spec]);
  const [shown, setShown] = useState(published);
  const [failed, setFailed] = useState<{ key: string; message: string }>();
  const failure = failed?.key === key ? failed.message : undefined;
  const stale = JSON.stringify(shown.computedWith) !== key;
  const finished = !stale && !shown.partial;

  // An overtaken answer is shown, unless the lab has since gone back to one that it already had.
  const returns = useRef(0);
  useEffect(() => {
    const isPublished = key === JSON.stringify(published.computedWith);
    if (isPublished || finished) returns.current++;
    if (isPublished) return setShown(published);
    if (finished || failure !== undefined) return undefined;
    const returnsBefore = returns.current;
    const controller = new AbortController();
    runner.request({
      settings,
      signal: controller.signal,
      onOutcome(outcome, partial) {
        if (returns.current !== returnsBefore) return;
        setShown((old) => ({
          computedWith: settings,
          outcome: keepEqual(old.outcome, outcome),
          partial,
        }));
      },
      onFailure: (message) => setFailed({ key, message }),
    });
    return () => controller.abort();
  }, [key, failure]);

  const { tasks = 0, ...outcome } = shown.outcome;
  const { taskName } = spec;
  const figures = useMemo(
    () => mapValues(outcome.figures, (figure) => ({ ...figure, text: inLanguage(figure.text) })),
    [shown],
  );
  return {
    ...outcome,
    figures,
    computedWith: shown.computedWith,
    asPublished: Object.entries(shown.computedWith).every(
      ([name, value]) => name === 'seed' || String(value) === String(published.computedWith[name]),
    ),
    busy: !finished && failure === undefined,
    stale,
    progress:
      taskName === undefined
        ? undefined
        : { taskName, done: tasks, total: tasks, ...shown.partial },
    failure,
    retry: () => setFailed(undefined),
  };
}
