import { alike, definePart } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { halve } from './lumps';

/** What the lab's steps say, tried on other shuffles too, and the controls that it does not draw. */
export const checks = definePart({
  data: ['cancer', 'gapminder'],
  settings: { seed: { type: 'seed', default: 0 } },
  run({ data: { cancer, gapminder }, settings: { seed } }) {
    const { X, y, cv } = halve(cancer, seed);
    const models = [
      ...[3, undefined].map((maxDepth) => ml.decisionTreeClassifier<number>({ maxDepth })),
      ...[1, 49].map((nEstimators) => ml.randomForestClassifier<number>({ nEstimators })),
      // The control: as many trees, but nearly all alike.
      ml.randomForestClassifier<number>({ nEstimators: 49, bootstrap: false, maxFeatures: null }),
    ];
    const scores = models.map((model) =>
      ml.crossValScore(model, X, y, { cv, scoring: 'accuracy' }),
    );
    const [before, after] = [X, halve(cancer, seed, 'log').X].map((rows) =>
      cv
        .split(y)
        .flatMap(({ train, test }) =>
          models[1].fit(ml.take(rows, train), ml.take(y, train)).predict(ml.take(rows, test)),
        ),
    );

    const [countries, regions] = [gapminder.categories('country'), gapminder.categories('region')];
    const [years, lives] = [gapminder.numbers('year'), gapminder.numbers('life_expect')];
    const options = {
      cv: ml.repeatedKFold({ nRepeats: 3, randomState: seed }),
      scoring: 'r2',
    } as const;
    // A name's code is its place in alphabetical order. No encoding here looks at the target.
    const [abc, region] = [countries, countries.map((name, i) => regions[i] + name)].map(
      (names) => {
        const sorted = ml.sortedUnique(names);
        const rows = names.map((name, i) => [sorted.indexOf(name), years[i]]);
        return ml.crossValScore(ml.decisionTreeRegressor({ maxDepth: 3 }), rows, lives, options);
      },
    );
    return { scores, changed: 1 - ml.accuracyScore(before, after), abc, region };
  },
  figures: ({ scores: [, full, , many, clones], changed, abc, region }) => ({
    ...alike('.1%', {
      changed: [changed, 'The share of a full tree’s held-out answers that the logarithm changes.'],
      full: [full, 'Mean accuracy of a full tree.'],
      manyTrees: [many, 'Mean accuracy of a forest of 49 trees.'],
      clones: [clones, 'Mean accuracy of 49 trees that all see every row and feature.'],
    }),
    ...alike('.2f', {
      abcSmall: [abc, 'Mean R² at depth 3, from the year and alphabetical codes.'],
      regionSmall: [region, 'Mean R² at depth 3, from the year and codes by region.'],
    }),
  }),
  claims: ({ scores: [small, full, one, many, clones], changed, abc, region }) => ({
    smallKeepsUp: {
      statement: 'On held-out rows, the full tree gains under 1 point on a tree of depth 3.',
      holds: full.mean - small.mean < 0.01,
    },
    logChangesLittle: {
      statement: 'The logarithm changes under 1% of answers.',
      holds: changed < 0.01,
    },
    forestWins: {
      statement: 'The forest beats one of its trees, and 49 nearly equal trees, by over 1 point.',
      holds: many.mean - Math.max(one.mean, clones.mean) > 0.01,
    },
    orderMatters: {
      statement: 'At depth 3, codes by region beat alphabetical codes by over 0.15.',
      holds: region.mean - abc.mean > 0.15,
    },
  }),
});
