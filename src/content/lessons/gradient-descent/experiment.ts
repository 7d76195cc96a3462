import * as kit from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { line } from './line';
import { question } from './question';
import { rateFor, UNIT_NAMES, UNITS, valleyOf, walk, type Units } from './valley';

const SETUP = {
  data: ['wine'],
  settings: {
    colour: kit.slider('Weight for colour', -0.2, { min: -0.55, max: 0.95, step: 0.01 }),
    proline: kit.slider('Weight for proline', 0.4, { min: -0.45, max: 0.65, step: 0.01 }),
    rate: kit.stops('Learning rate', 90, [10, 25, 50, 75, 90, 95, 105], '% of limit'),
    seed: { type: 'seed', default: 0 },
  },
  view: { units: kit.choice('Features', 'tens', UNITS) },
} as const;
const COUNT = { protocol: 'Fitted on all the wines', seeds: 'None' };
const WALKED = 'Mean R² of linear regression after 100 steps of gradient descent.';

function rowsIn(units: Units, wine: kit.Table): kit.Point[] {
  const prolines = wine.numbers('proline').map((value) => value / (units === 'tens' ? 10 : 1));
  return wine.numbers('color_intensity').map((colour, row) => [colour, prolines[row]]);
}

/** A hundred steps, at a learning rate that suits the rows it is fitted on. */
function shortDescent(start: kit.Point, percent: number): ml.Model<number> {
  return {
    fit(X, y) {
      const learningRate = rateFor(valleyOf(('rows' in X ? X.rows : X) as kit.Point[], y), percent);
      return ml.gradientDescentRegressor({ learningRate, maxIter: 100, tol: 0, start }).fit(X, y);
    },
  };
}

function r2(
  model: ml.Model<number>,
  units: Units,
  wine: kit.Table,
  seed: number,
): ml.CrossValidation {
  const pipeline = ml.makePipeline(units === 'standard' ? ml.standardScaler() : null, model);
  const cv = ml.repeatedKFold({ nSplits: 5, nRepeats: 10, randomState: seed });
  const [X, y] = [rowsIn(units, wine), wine.numbers('alcohol')];
  return ml.crossValScore(pipeline, X, y, { cv, scoring: ml.r2Score });
}

const gap = (a: ml.CrossValidation, b: ml.CrossValidation): number => Math.abs(a.mean - b.mean);

export const descent = kit.definePart({
  ...SETUP,
  run: ({ data: { wine }, settings: { colour, proline, rate, seed } }) =>
    UNIT_NAMES.map((units) => {
      // The map is of all the wines. The scores refit everything in every fold.
      const rows = rowsIn(units, wine);
      const scaled = units === 'standard' && ml.standardScaler().fit(rows).transform(rows).rows;
      const valley = valleyOf(scaled || rows, wine.numbers('alcohol'));
      const steps = rate < 100 ? walk(valley, [colour, proline], rate, Infinity).length - 1 : null;
      const exact = r2(ml.linearRegression(), units, wine, seed);
      const walked = r2(shortDescent([colour, proline], rate), units, wine, seed);
      return { units, valley, steps, exact, walked };
    }),
  figures(trials) {
    const [recorded, tens] = ml.pluck(trials, 'valley');
    const figures = kit.alike('.5f', {
      recordedWeight: [recorded.best[1], 'The best weight for proline, as recorded.', null],
      tensWeight: [tens.best[1], 'The best weight for proline, once it is divided by 10.', null],
    });
    for (const { units, valley, steps, exact, walked } of trials) {
      const noWalk = { units, colour: null, proline: null, rate: null };
      const counts = kit.alike(',d', COUNT, {
        [`${units}Steps`]: [steps ?? 0, 'Steps to come within 0.1% of the lowest loss.', { units }],
        [`${units}Ratio`]: [valley.steep / valley.gentle, 'Largest ÷ smallest curvature.', noWalk],
      });
      const scores = kit.alike('.3f', {
        [`${units}Exact`]: [exact, 'Mean R² of linear regression, solved exactly.', noWalk],
        [`${units}Walked`]: [walked, WALKED, { units }],
      });
      Object.assign(figures, counts, scores);
    }
    return figures;
  },
  claims: ([recorded, tens, standard]) => ({
    exactIgnoresUnits: {
      statement: 'The exact formula gives the same R² in all three units.',
      holds: [tens, standard].every(({ exact }) => gap(exact, recorded.exact) < 1e-9),
    },
    scalingSavesSteps: {
      statement: 'Without standardising, descent needs over 1,000 times as many steps.',
      holds: (recorded.steps ?? 0) > 1000 * (standard.steps ?? 0),
    },
    shortWalkSuffers: {
      statement: 'After 100 steps, R² is over 0.3 short as recorded, and under 0.001 standardised.',
      holds:
        recorded.exact.mean - recorded.walked.mean > 0.3 &&
        gap(standard.walked, standard.exact) < 0.001,
    },
  }),
});

/** The controls for the lab's start: weights of zero, and the other sign for colour. */
const starts = kit.definePart({
  ...SETUP,
  run: ({ data: { wine }, settings: { colour, proline, rate, seed } }) => ({
    zero: UNIT_NAMES.map((units) => r2(shortDescent([0, 0], rate), units, wine, seed)),
    labStart: r2(shortDescent([colour, proline], rate), 'recorded', wine, seed),
    nearStart: r2(shortDescent([-colour, proline], rate), 'recorded', wine, seed),
  }),
  figures: ({ zero: [recorded, tens, standard], nearStart }) =>
    kit.alike('.3f', {
      recordedFromZero: [recorded, WALKED, { colour: 0, proline: 0, units: 'recorded' }],
      tensFromZero: [tens, WALKED, { colour: 0, proline: 0, units: 'tens' }],
      standardFromZero: [standard, WALKED, { colour: 0, proline: 0, units: 'standard' }],
      nearStart: [nearStart, WALKED, { colour: 0.2, units: 'recorded' }],
    }),
  claims: ({ zero: [recorded, , standard], labStart, nearStart }) => ({
    slowNotRuined: {
      statement:
        'After 100 steps from zero, R² is 0.05 to 0.2 lower as recorded than standardised.',
      holds: standard.mean - recorded.mean > 0.05 && standard.mean - recorded.mean < 0.2,
    },
    startIsTheCause: {
      statement:
        'As recorded, R² is below 0 from the lab’s start, and over 0.4 with colour’s weight at 0.2.',
      holds: labStart.mean < 0 && nearStart.mean > 0.4,
    },
  }),
});

export default kit.defineExperiment({ line, descent, starts, question });
