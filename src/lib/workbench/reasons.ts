import { taskOf, type Task } from './metrics';
import { changesSince, type Plan } from './plan';

/** One choice of a suggested plan. */
export interface Reason {
  /** An order with no full stop. */
  readonly choice: string;
  readonly why: string;
  /** The folder of the lesson that teaches it. */
  readonly lesson: string;
  readonly plan?: Partial<Plan>;
  /** Columns that it takes out of the features. */
  readonly without?: readonly string[];
  readonly task?: Task;
}

export interface Suggestion {
  readonly plan: Plan;
  readonly reasons: readonly Reason[];
}

/** Whether a plan still makes this choice. */
export function isFollowed({ plan: choices, without = [], task }: Reason, plan: Plan): boolean {
  // More models can be ticked beside the suggested one.
  const { models = [], ...others } = choices ?? {};
  return (
    models.every((model) => plan.models.includes(model)) &&
    Object.keys(changesSince(plan, { ...plan, ...others })).length === 0 &&
    !without.some((name) => plan.features.includes(name)) &&
    (task ?? taskOf(plan)) === taskOf(plan)
  );
}
