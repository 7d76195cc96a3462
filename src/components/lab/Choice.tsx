import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { ChoiceSetting, ValueOf } from '../../lib/experiment/settings';
import { noteTap } from '../compute/hand';
import type { Binding } from './use-lab';

/** A row of options, of which one is on. */
export function Choice<S extends ChoiceSetting>({
  for: binding,
}: {
  readonly for: Binding<S>;
}): JSX.Element {
  const { setting, value, enabled } = binding;
  // A step and free play may both have a control for one setting.
  const id = binding.id + useId();
  return (
    <div class="control" role="radiogroup" aria-labelledby={id}>
      <span id={id} class="control-label">
        {setting.label}
      </span>
      <span class="segments">
        {Object.entries(setting.options).map(([option, label]) => (
          <label>
            <input
              type="radio"
              name={id}
              autocomplete="off"
              checked={option === value}
              disabled={!enabled}
              onChange={() => (noteTap(), binding.set(option as ValueOf<S>))}
            />
            <span>{label}</span>
          </label>
        ))}
      </span>
    </div>
  );
}
