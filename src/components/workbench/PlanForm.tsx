import type { ComponentChildren, JSX } from 'preact';
import {
  METRICS,
  metricsFor,
  taskOf,
  USUAL_METRICS,
  WHY_NEGATED,
} from '../../lib/workbench/metrics';
import { MODELS } from '../../lib/workbench/models';
import {
  ENCODERS,
  modelsFor,
  RANGES,
  SCALERS,
  usesNeighbours,
  withMetric,
  withoutFeatures,
  type Plan,
} from '../../lib/workbench/plan';
import type { ColumnPreview } from '../../lib/workbench/preview';
import { NumberField, optionsOf, Select, Ticks } from './fields';
import type { Bench } from './use-bench';

interface Props {
  readonly plan: Plan;
  readonly columns: readonly ColumnPreview[];
  readonly bench: Bench;
  /** What stands between the target and the other choices. */
  readonly children: ComponentChildren;
}

const TASKS = { classes: 'A class', numbers: 'A number' };
const MISSING = { drop: 'Drop the row', fill: 'Fill the gap' };
const REPEATS = { keep: 'Use every copy', drop: 'Use it once' };
const SPLITS = { random: 'At random', group: 'By group', time: 'By time' };

export function PlanForm({
  plan,
  columns,
  bench: { change, chooseTarget },
  children,
}: Props): JSX.Element {
  const named = (some: readonly ColumnPreview[]): [string, string][] =>
    some.map(({ name }) => [name, name]);
  const others = columns.filter(({ name }) => name !== plan.target);
  const { distinct = 0, pair } = columns.find(({ name }) => name === plan.target) ?? {};
  const metrics = new Set([...metricsFor(taskOf(plan), distinct), plan.metric]);
  const metric = METRICS[plan.metric];
  const uses = (type: ColumnPreview['type']): boolean =>
    others.some(
      (column) =>
        (column.isOrdered ? 'number' : column.type) === type && plan.features.includes(column.name),
    );
  const splitBy =
    plan.split === 'time'
      ? columns.filter(({ type, dateFormat }) => type === 'number' || dateFormat)
      : columns;
  const number = (name: keyof typeof RANGES, label: string, placeholder?: string): JSX.Element => (
    <NumberField
      key={name}
      isLive
      label={label}
      value={plan[name]}
      range={RANGES[name]}
      placeholder={placeholder}
      onChange={(value) => change({ [name]: value })}
    />
  );

  return (
    <>
      <div class="fields">
        <Select
          label="Target"
          value={plan.target}
          options={named(columns)}
          onChange={chooseTarget}
        />
      </div>
      {children}
      <div class="fields">
        <Select
          label="Predict it as"
          value={taskOf(plan)}
          options={optionsOf(TASKS)}
          onChange={(task) => change(withMetric(plan, USUAL_METRICS[task]))}
        />
        <Select
          label="Score it by"
          value={plan.metric}
          options={[...metrics].map((name) => [name, METRICS[name].label] as const)}
          onChange={(name) => change(withMetric(plan, name))}
        />
        {metric.hasPositive && pair && (
          <Select
            label="Positive class"
            value={plan.positive ?? pair[1]}
            options={pair.map((name) => [name, name] as const)}
            onChange={(positive) => change({ positive })}
          />
        )}
      </div>
      <p class="aside">
        <b>{metric.label}.</b> {metric.meaning} {metric.isNegated && WHY_NEGATED}
      </p>
      <div class="fields">
        <Select
          label="If a value is missing"
          value={plan.missing}
          options={optionsOf(MISSING)}
          onChange={(missing) => change({ missing })}
        />
        <Select
          label="If a row is repeated"
          value={plan.dropDuplicates ? 'drop' : 'keep'}
          options={optionsOf(REPEATS)}
          onChange={(answer) => change({ dropDuplicates: answer === 'drop' })}
        />
        <Select
          label="Split the rows"
          value={plan.split}
          options={optionsOf(SPLITS)}
          onChange={(split) =>
            change({
              split,
              by: split === 'time' ? others.find(({ dateFormat }) => dateFormat)?.name : undefined,
            })
          }
        />
        {plan.split !== 'random' && (
          <Select
            label={plan.split === 'group' ? 'Group column' : 'Time column'}
            value={plan.by ?? ''}
            options={[
              ['', 'Choose…'],
              ...named(splitBy.filter(({ name }) => name !== plan.target)),
            ]}
            onChange={(by) =>
              change({
                by: by || undefined,
                ...(plan.split === 'group' && withoutFeatures(plan, [by])),
              })
            }
          />
        )}
      </div>
      {plan.split === 'time' && (
        <p class="aside">
          A time column holds numbers, or dates that are all written in one way, such as 2024-01-31.
        </p>
      )}
      {plan.missing === 'fill' && (
        <p class="aside">
          A missing number gets the median of the training part. A missing category becomes a
          category of its own.
        </p>
      )}
      <div class="features">
        <Ticks
          label="Features"
          values={plan.features}
          options={named(others)}
          onChange={(features) => change({ features })}
        >
          <button
            type="button"
            onClick={() =>
              change({ features: plan.features.length > 0 ? [] : others.map(({ name }) => name) })
            }
          >
            {plan.features.length > 0 ? 'Clear all' : 'Tick all'}
          </button>
        </Ticks>
      </div>
      <div class="fields">
        <Ticks
          label="Models"
          values={plan.models}
          options={modelsFor(plan.metric).map((name) => [name, MODELS[name].label] as const)}
          onChange={(models) => change({ models })}
        />
        {uses('number') && (
          <Ticks
            label="Scalers, for numbers"
            values={plan.scalers}
            options={optionsOf(SCALERS)}
            onChange={(scalers) => change({ scalers })}
          />
        )}
        {uses('category') && (
          <Ticks
            label="Encodings, for categories"
            values={plan.encoders}
            options={optionsOf(ENCODERS)}
            onChange={(encoders) => change({ encoders })}
          />
        )}
      </div>
      <div class="fields">
        {usesNeighbours(plan) && number('k', 'Neighbours, k')}
        {number('folds', 'Folds')}
        {plan.split !== 'time' && number('repeats', 'Shuffles')}
        {number('seed', 'Seed')}
        {uses('category') && number('pool', 'Pool categories under', 'None')}
        {number('sample', 'Sample of rows', 'All')}
      </div>
    </>
  );
}
