import * as ml from '../ml';
import type { Model, Split } from '../ml';
import type { Responses } from '../ml/estimator';
import { METRICS, taskOf } from './metrics';
import { MODELS } from './models';
import { variantOf, type Candidate } from './plan';
import { fitPreparation, type Prepare } from './prepare';
import type { Problem } from './problem';
import { countTies } from './ties';

export interface FoldScore {
  readonly score: number;
  /** How many of kNN's predictions a tie in distance decided. */
  readonly ties: number;
}

export interface FittedFold {
  readonly fitted: ml.FittedModel & Responses;
  readonly prepare: Prepare;
  readonly training: ml.Frame<number>;
  readonly test: ml.Frame<number>;
}

/** Fits every step on the split's training rows. */
export function fitFold(problem: Problem, candidate: Candidate, split: Split): FittedFold {
  const { plan, y } = problem;
  const prepare = fitPreparation(problem, candidate, split.train);
  const [training, test] = [prepare(split.train), prepare(split.test)];
  const model = variantOf(candidate.model, plan).make(ml, plan);
  return { fitted: model.fit(training, ml.take(y, split.train)), prepare, training, test };
}

export function scoreFold(problem: Problem, candidate: Candidate, split: Split): FoldScore {
  const { plan, y } = problem;
  const { fitted, training, test } = fitFold(problem, candidate, split);
  const isVote = taskOf(plan) === 'classes' && !METRICS[plan.metric].needs;
  return {
    score: ml.getScorer(plan.metric).score(fitted, test, ml.take(y, split.test)),
    ties: MODELS[candidate.model].usesNeighbours
      ? countTies(training, ml.take(y, split.train), test.rows, plan.k, isVote)
      : 0,
  };
}

/** The score of always answering the commonest training class, the classes' shares, or the training mean. */
export function scoreBaseline({ plan, y }: Problem, { train, test }: Split): number {
  const model = (taskOf(plan) === 'numbers' ? ml.dummyRegressor() : ml.dummyClassifier()) as Model;
  const blank = [0];
  const blanks = (rows: number[]): number[][] => rows.map(() => blank);
  const fitted = model.fit(blanks(train), ml.take(y, train));
  return ml.getScorer(plan.metric).score(fitted, blanks(test), ml.take(y, test));
}
