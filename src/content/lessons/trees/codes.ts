import { alike, definePart } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

/** Each name's place in alphabetical order, as a table of one column. */
function codesOf(names: readonly string[]): number[][] {
  const sorted = ml.sortedUnique(names);
  return names.map((name) => [sorted.indexOf(name)]);
}

/** Does the numbering of many categories matter to a tree? No encoding here looks at the target. */
export const codes = definePart({
  data: ['gapminder'],
  settings: { seed: { type: 'seed', default: 0 } },
  run({ data: { gapminder }, settings: { seed } }) {
    const [countries, regions] = [gapminder.categories('country'), gapminder.categories('region')];
    const [years, y] = [gapminder.numbers('year'), gapminder.numbers('life_expect')];
    const names = ml.sortedUnique(countries);
    const cv = ml.repeatedKFold({ nRepeats: 3, randomState: seed });
    const score = (X: number[][], maxDepth?: number): ml.CrossValidation =>
      ml.crossValScore(ml.decisionTreeRegressor({ maxDepth }), X, y, { cv, scoring: 'r2' });
    const tryOut = (
      encoded: number[][],
    ): Record<'small' | 'full' | 'alone', ml.CrossValidation> => {
      const withYear = encoded.map((row, i) => [...row, years[i]]);
      return { small: score(withYear, 3), full: score(withYear), alone: score(encoded) };
    };
    return {
      countryCount: names.length,
      abc: tryOut(codesOf(countries)),
      region: tryOut(codesOf(countries.map((country, i) => regions[i] + country))),
      hot: tryOut(countries.map((country) => names.map((name) => Number(name === country)))),
    };
  },
  figures: ({ countryCount, abc, region, hot }) => ({
    countries: {
      value: countryCount,
      format: 'd',
      how: 'The countries in the file.',
      settings: null,
    },
    ...alike('.2f', {
      abcSmall: [abc.small, 'Mean R² at depth 3, from the year and alphabetical codes.'],
      abcFull: [abc.full, 'Mean R² of a full tree, from the year and alphabetical codes.'],
      regionSmall: [region.small, 'Mean R² at depth 3, from the year and codes by region.'],
      regionFull: [region.full, 'Mean R² of a full tree, from the year and codes by region.'],
      hotSmall: [hot.small, 'Mean R² at depth 3, from the year and one-hot columns.'],
      hotFull: [hot.full, 'Mean R² of a full tree, from the year and one-hot columns.'],
      alone: [abc.alone, 'Mean R² of a full tree, from alphabetical codes alone.'],
    }),
  }),
  claims: ({ abc, region, hot }) => ({
    orderMatters: {
      statement: 'At depth 3, codes by region beat alphabetical codes and one-hot by over 0.15.',
      holds: [abc, hot].every(({ small }) => region.small.mean - small.mean > 0.15),
    },
    stillMatters: {
      statement: 'With no depth limit, both other encodings beat alphabetical codes by over 0.03.',
      holds: [region, hot].every(({ full }) => full.mean - abc.full.mean > 0.03),
    },
    aloneAllAgree: {
      statement: 'From the country alone, a full tree’s three scores lie within 0.005.',
      holds: [region, hot].every(({ alone }) => Math.abs(alone.mean - abc.alone.mean) < 0.005),
    },
  }),
});
