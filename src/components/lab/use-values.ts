import { useEffect, useMemo, useState } from 'preact/hooks';
import { PROMPT_EVENT } from '../../lib/experiment/lab-names';
import { defaultsOf, type Settings, type Values } from '../../lib/experiment/settings';
import { loadAddress } from './load-address';

/** Replacing the address is slow, and browsers limit how often it may be done. So it waits until the hand rests. */
const SAVE_DELAY = 500;

export interface LinkedValues {
  readonly values: Values;
  /** Why the link was not followed, if it was not. */
  readonly linkFault?: string;
  /** False at build, and until the lab has come alive in the browser. */
  readonly ready: boolean;
  set(changes: Partial<Values>): void;
  reset(): void;
}

/** A lab's values, kept in step with the page's address. */
export function useValues(lab: string, settings: Settings): LinkedValues {
  const defaults = useMemo(() => defaultsOf(settings), [settings]);
  const [state, setState] = useState<{
    values: Values;
    linkFault?: string;
    ready: boolean;
    changed?: true;
  }>({ values: defaults, ready: false });

  useEffect(() => {
    const followLink = async (): Promise<void> => {
      const link = location.search
        ? await loadAddress().then(
            ({ readAddress }) => readAddress(lab, settings),
            () => ({ values: {}, fault: 'part of the page did not load' }),
          )
        : {};
      setState({
        values: { ...defaults, ...link.values },
        linkFault: link.fault,
        ready: true,
      });
    };
    const followPrompt = (event: Event): void => {
      const { detail } = event as CustomEvent<{ lab: string; values: Values }>;
      if (detail.lab === lab) setState({ values: detail.values, ready: true, changed: true });
    };
    void followLink();
    addEventListener(PROMPT_EVENT, followPrompt);
    return () => removeEventListener(PROMPT_EVENT, followPrompt);
  }, []);

  useEffect(() => {
    if (!state.changed) return undefined;
    const values =
      JSON.stringify(state.values) === JSON.stringify(defaults) ? undefined : state.values;
    const timer = setTimeout(
      async () => (await loadAddress()).saveInAddress(lab, values),
      SAVE_DELAY,
    );
    return () => clearTimeout(timer);
  }, [state]);

  return {
    ...state,
    set: (changes) =>
      setState((old) =>
        // Most moves of a drag stay on the same step.
        Object.keys(changes).every((name) => changes[name] === old.values[name])
          ? old
          : {
              values: { ...old.values, ...changes } as Values,
              ready: true,
              changed: true,
            },
      ),
    reset: () => setState({ values: defaults, ready: true, changed: true }),
  };
}
