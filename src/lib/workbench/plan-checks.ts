import { positionsByLabel, sortedUnique, type Label } from '../ml/arrays';
import type { ReadColumn } from '../table/reading';
import { counted, listed, quoted } from '../words';
import { inSentence, METRICS, taskOf, USUAL_METRICS } from './metrics';
import { MODELS } from './models';
import { modelsFor, PlanError, withoutFeatures, type Plan } from './plan';

/** A target with more classes than this is very likely a number or an ID. */
export const MOST_CLASSES = 100;

export function checkPlan(plan: Plan, target: ReadColumn): void {
  if (plan.features.length === 0)
    throw new PlanError(
      'There is no feature to predict from. Choose at least one column besides the target.',
    );
  if (plan.features.includes(plan.target))
    throw new PlanError(
      `The target ${quoted(plan.target)} is also among the features, so a model could read the answer. Predict it from other columns.`,
      plan.features.length > 1
        ? [{ label: 'Leave it out', plan: withoutFeatures(plan, [plan.target]) }]
        : [],
    );
  if (taskOf(plan) === 'numbers' && target.type === 'category')
    throw new PlanError(
      `The target ${quoted(target.name)} holds categories, and regression predicts numbers.`,
      [{ label: 'Predict it as a class', plan: { metric: 'accuracy', models: ['knn'] } }],
    );
  if (plan.split !== 'random' && plan.by === undefined)
    throw new PlanError(`Choose the column that holds each row’s ${plan.split}.`);
  if (plan.split !== 'random' && plan.by === plan.target)
    throw new PlanError(
      `The target ${quoted(plan.target)} cannot also give each row’s ${plan.split}. Choose another column for that.`,
    );
  if (plan.models.length === 0 || plan.scalers.length === 0 || plan.encoders.length === 0)
    throw new PlanError('Choose at least one model, one scaler and one encoding.');
  checkModels(plan, target);
}

function checkModels(plan: Plan, target: ReadColumn): void {
  const suited = modelsFor(plan.metric);
  const unsuited = plan.models.find((model) => !suited.includes(model));
  if (!unsuited) return;
  const [model, metric, task] = [
    MODELS[unsuited],
    inSentence(METRICS[plan.metric].label),
    taskOf(plan),
  ];
  const own = model.classes ? 'classes' : 'numbers';
  const others = plan.models.filter((name) => suited.includes(name));
  const instead =
    suited.find((name) => !MODELS[name].usesNeighbours && !MODELS[name].hasNoProbabilities) ??
    suited[0];
  const usual = model[task] ? 'accuracy' : USUAL_METRICS[own];
  throw new PlanError(
    model[task]
      ? `${model.label} gives no probabilities, and ${metric} needs them.`
      : `${model.label} predicts ${own}, and ${metric} is for ${task}.`,
    [
      others.length > 0
        ? { label: `Leave out ${inSentence(model.label)}`, plan: { models: others } }
        : { label: `Use ${inSentence(MODELS[instead].label)}`, plan: { models: [instead] } },
      ...(own === 'classes' || target.type === 'number'
        ? [{ label: `Score it by ${inSentence(METRICS[usual].label)}`, plan: { metric: usual } }]
        : []),
    ],
  );
}

/** Refuses a target that cannot be taken as classes, and gives notes on one that can. */
export function checkClasses(
  plan: Plan,
  { name, type }: ReadColumn,
  y: readonly Label[],
): string[] {
  const classes = [...positionsByLabel(y)];
  if (classes.length === 1)
    throw new PlanError(
      `Every row has the same ${quoted(name)}, so there is nothing to predict. Choose another target.`,
    );
  const isMeasured =
    type === 'number' &&
    classes.length > 10 &&
    (2 * classes.length > y.length || !y.every(Number.isInteger));
  if (isMeasured || classes.length > MOST_CLASSES)
    throw new PlanError(
      `The target ${quoted(name)} has ${counted(classes.length, 'different value')} in ${counted(y.length, 'row')}, which is too many to treat as classes.${type === 'number' ? '' : ' Choose another target, or join its rare classes.'}`,
      type === 'number'
        ? [{ label: 'Predict it as a number', plan: { metric: 'r2', models: ['linear'] } }]
        : [],
    );
  const { label: metric, forMore } = METRICS[plan.metric];
  if (forMore && classes.length > 2) {
    const instead = plan.models.every((model) => modelsFor(forMore).includes(model))
      ? forMore
      : 'f1_macro';
    throw new PlanError(
      `${metric} is for two classes, and ${quoted(name)} has ${classes.length}.`,
      [{ label: `Use ${inSentence(METRICS[instead].label)}`, plan: { metric: instead } }],
    );
  }
  const rare = classes
    .filter(([, rows]) => rows.length < plan.folds)
    .map(([label, rows]) => `${quoted(String(label))} (${rows.length})`);
  if (type === 'number' && classes.length > 20)
    return [
      `Each of the ${classes.length} values of ${quoted(name)} is taken for a class. If it is an amount, predict it as a number, by the metric r2.`,
    ];
  return rare.length > 0
    ? [
        `Some test parts lack a class, because it has fewer rows than there are folds: ${listed(rare)}.`,
      ]
    : [];
}

/** The class that the plan's metric is about, if it is about one. */
export function positiveClass(
  { metric, positive, target }: Plan,
  y: readonly Label[],
): Label | undefined {
  if (!METRICS[metric].hasPositive) return undefined;
  const classes = sortedUnique(y);
  if (positive === undefined) return classes.at(-1);
  const found = classes.find(
    (label) => label === (typeof label === 'number' ? Number(positive) : positive),
  );
  if (found !== undefined) return found;
  throw new PlanError(
    `${quoted(target)} has no class ${quoted(positive)} to count as positive.`,
    classes
      .map(String)
      .map((name) => ({ label: `Take ${quoted(name)}`, plan: { positive: name } })),
  );
}
