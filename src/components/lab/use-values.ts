import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { PROMPT_EVENT } from '../../lib/experiment/lab-names';
import { defaultsOf, type Settings, type Values } from '../../lib/experiment/settings';
import { valuesAt, withChange, type Changes, type Step } from '../../lib/experiment/story';
import { say } from '../language/say';
import { loadAddress } from './load-address';

/** Replacing the address is slow, and browsers limit how often it may be done. So it waits until the hand rests. */
const SAVE_DELAY = 500;

export interface LinkedValues {
  readonly values: Values;
  /** The newest values, for a part of the lab that is not redrawn while the hand moves. */
  readonly latest: { readonly current: Values };
  /** Why the link was not followed, if it was not. */
  readonly linkFault?: string;
  /** The page's address had something for this lab when it was opened. */
  readonly wasLinked?: boolean;
  /** False at build, and until the lab has come alive in the browser. */
  readonly ready: boolean;
  /** The reader's own changes. */
  readonly changes: Changes;
  set(changes: Partial<Values>): void;
  reset(): void;
}

type State = Pick<LinkedValues, 'changes' | 'linkFault' | 'wasLinked' | 'ready'> & {
  readonly isUnsaved?: true;
};

/** A lab's values at one of its steps, kept in step with the page's address. A link, a prompt and Reset all belong to free play. */
export function useValues(
  lab: string,
  settings: Settings,
  steps: readonly Step[],
  step: number,
): LinkedValues {
  const defaults = useMemo(() => defaultsOf(settings), [settings]);
  const [state, setState] = useState<State>({ changes: {}, ready: false });
  const values = useMemo(
    () => valuesAt(defaults, steps, state.changes, step),
    [state.changes, step],
  );
  const latest = useRef(values);
  latest.current = values;
  const replaceAll = (all: Values): void =>
    setState({ changes: { [steps.length]: all }, ready: true, isUnsaved: true });

  useEffect(() => {
    const followLink = async (): Promise<void> => {
      const link = location.search
        ? await loadAddress().then(
            ({ readAddress }) => readAddress(lab, settings),
            () => ({ values: {}, fault: say('link.unloaded') }),
          )
        : {};
      const wasLinked = link.fault !== undefined || Object.keys(link.values ?? {}).length > 0;
      const changes = wasLinked ? { [steps.length]: { ...defaults, ...link.values } } : {};
      setState({ changes, linkFault: link.fault, wasLinked, ready: true });
    };
    const followPrompt = (event: Event): void => {
      const { detail } = event as CustomEvent<{ lab: string; values: Values }>;
      if (detail.lab === lab) replaceAll(detail.values);
    };
    void followLink();
    addEventListener(PROMPT_EVENT, followPrompt);
    return () => removeEventListener(PROMPT_EVENT, followPrompt);
  }, []);

  useEffect(() => {
    if (!state.isUnsaved) return undefined;
    const saved = JSON.stringify(values) === JSON.stringify(defaults) ? undefined : values;
    const timer = setTimeout(
      async () => (await loadAddress()).saveInAddress(lab, saved),
      SAVE_DELAY,
    );
    return () => clearTimeout(timer);
  }, [state]);

  return {
    ...state,
    values,
    latest,
    set: (changed) =>
      setState((old) => {
        const now = valuesAt(defaults, steps, old.changes, step);
        // Most moves of a drag stay on the same value.
        if (Object.keys(changed).every((name) => changed[name] === now[name])) return old;
        return {
          changes: withChange(steps, old.changes, step, changed as Values),
          ready: true,
          isUnsaved: true,
        };
      }),
    reset: () => replaceAll(defaults),
  };
}
