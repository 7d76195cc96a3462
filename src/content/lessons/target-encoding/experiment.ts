import * as kit from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { drawTags, trial, weighedBirds, type Means } from './encode';
import { practice } from './practice';

const [DRAWS, COUNTS] = [10, [3, 10, 30, 100, 300, 1000, 3000]];

type ByWay<Value> = Record<kit.Side, Record<Means, Value>>;

function byWay<Value>(valueOf: (side: kit.Side, means: Means) => Value): ByWay<Value> {
  return kit.byKey(['before', 'after'], (side) =>
    kit.byKey(['plain', 'crossFitted'], (means) => valueOf(side, means)),
  );
}

export const tags = kit.defineLongPart({
  data: ['penguins'],
  settings: {
    count: kit.stops('Possible tags', 300, COUNTS),
    seed: { type: 'seed', label: 'Draw new tags', default: 0 },
  },
  view: {
    side: kit.sideSetting('Encode the tags'),
    means: kit.choice('Means', 'plain', { plain: 'Plain', crossFitted: 'Cross-fitted' }),
  },
  taskName: 'draws',
  tasks: ({ settings }) => ml.seedsFrom(settings.seed, DRAWS),
  runTask(randomState, { data, settings: { count, seed } }) {
    const mass = weighedBirds(data.penguins).numbers('body_mass_g');
    const cv = ml.kFold({ shuffle: true, randomState });
    const [X, splits] = [drawTags(mass, count, randomState), cv.split(mass)];
    // The first fold is drawn for every count at once, so that the picture follows a drag.
    const pictures = (randomState === ml.seedsFrom(seed, DRAWS)[0] ? COUNTS : []).map((shown) => {
      const tags = drawTags(mass, shown, randomState);
      const ways = byWay((side, means) => trial(tags, mass, side, means)(splits[0]));
      return { count: shown, tagOf: tags.flat(), ways };
    });
    const folds = byWay((side, means) =>
      ml.pluck(splits.map(trial(X, mass, side, means)), 'score'),
    );
    const constant = ml.crossValScore(ml.dummyRegressor(), X, mass, { cv, scoring: ml.r2Score });
    return { pictures, test: splits[0].test, inUse: new Set(X.flat()).size, constant, folds };
  },
  combine(draws, { data }) {
    const mass = weighedBirds(data.penguins).numbers('body_mass_g');
    const [{ pictures, test }] = draws;
    const protocol = `5 folds on each of ${draws.length} draws of the tags`;
    const gather = (foldsOf: (draw: (typeof draws)[0]) => readonly number[]): ml.CrossValidation =>
      ml.scoreFrom(draws.flatMap(foldsOf), mass.length, protocol);
    const inUse = ml.mean(ml.pluck(draws, 'inUse'));
    return {
      ...{ mass, pictures, test, inUse, expected: (inUse - 1) / (mass.length - 1) },
      constant: gather(({ constant }) => constant.folds),
      scores: byWay((side, means) => gather(({ folds }) => folds[side][means])),
    };
  },
  figures({ mass, inUse, expected, constant, scores: { before, after } }) {
    const about = 'Mean R² for mass from a random tag';
    const at = byWay((side, means) => ({ side, means }));
    return {
      ...kit.alike('.2f', {
        leaky: [before.plain, `${about}, encoded on all the birds. Not honest.`, at.before.plain],
        plain: [after.plain, `${about}, by plain means of each training part.`, at.after.plain],
        honest: [
          after.crossFitted,
          `${about}, cross-fitted inside each training part.`,
          at.after.crossFitted,
        ],
        constant: [constant, 'Mean R² for always answering the training mean.', { count: null }],
        expected: [expected, 'The tags in use minus one, divided by the birds minus one.'],
      }),
      ...kit.alike('d', {
        birds: [mass.length, 'The number of birds with a recorded mass.', null],
        inUse: [inUse, 'The number of tags that some bird wears, averaged over the draws.'],
      }),
    };
  },
  claims({ expected, constant, scores: { before, after } }) {
    const [leaky, plain, honest] = [before.plain.mean, after.plain.mean, after.crossFitted.mean];
    return {
      looksSkilled: {
        statement: 'Encoding before the split gives an R² over 0.5.',
        holds: leaky > 0.5,
      },
      looksPerfect: {
        statement: 'Encoding before the split gives an R² over 0.9.',
        holds: leaky > 0.9,
      },
      plainHarms: {
        statement: 'Plain means after the split give an R² below −0.2.',
        holds: plain < -0.2,
      },
      crossFittingIgnores: {
        statement: 'Cross-fitting after the split gives an R² within 0.05 of zero.',
        holds: Math.abs(honest) < 0.05,
      },
      constantIsBelowZero: {
        statement:
          'Always answering the training mean gives an R² below zero, and within 0.02 of the cross-fitted line’s.',
        holds: constant.mean < 0 && Math.abs(honest - constant.mean) < 0.02,
      },
      formulaFits: {
        statement: 'The leaky R² is within 0.05 of what the formula gives.',
        holds: Math.abs(leaky - expected) < 0.05,
      },
    };
  },
});

/** The control: a real clue, with few and large categories. */
const species = kit.definePart({
  data: ['penguins'],
  settings: { seed: { type: 'seed', default: 0 } },
  run({ data, settings: { seed } }) {
    const birds = weighedBirds(data.penguins);
    const X = birds.categories('species').map((name) => [name]);
    const [mass, cv] = [birds.numbers('body_mass_g'), ml.repeatedKFold({ randomState: seed })];
    const score = (side: kit.Side, means: Means): ml.CrossValidation =>
      ml.scoreSplits(cv, mass, (split) => trial(X, mass, side, means)(split).score);
    return { before: score('before', 'plain'), after: score('after', 'crossFitted') };
  },
  figures: ({ before, after }) =>
    kit.alike('.3f', {
      speciesBefore: [before, 'Mean R² from the species, encoded on all the birds. Not honest.'],
      speciesAfter: [after, 'Mean R² from the species, cross-fitted inside each training part.'],
    }),
  claims: ({ before, after }) => ({
    realColumnSurvives: {
      statement: 'The species gives an R² over 0.6 honestly, and the leak adds less than 0.02.',
      holds: after.mean > 0.6 && before.mean - after.mean < 0.02,
    },
  }),
});

export default kit.defineExperiment({ tags, species, practice });
