import { alike, byKey, choice, defineLongPart, definePart, type Table } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

const ISLANDS = ['Biscoe', 'Dream', 'Torgersen'] as const;
const FILE_ORDER = ['Torgersen', 'Biscoe', 'Dream'];
const SEXES = ['FEMALE', 'MALE'];
const ENCODERS = { codes: ml.ordinalEncoder, oneHot: ml.oneHotEncoder };
const seed = { type: 'seed', default: 0 } as const;

type Coding = keyof typeof ENCODERS;
type Order = readonly string[];

function birdsOf(penguins: Table): { birds: Table; X: ml.Frame; mass: number[] } {
  const birds = penguins.dropMissing(['body_mass_g', 'sex']);
  return { birds, X: birds.select(['island', 'sex']), mass: birds.numbers('body_mass_g') };
}

function massModel(
  coding: Coding,
  order: Order,
  last: ml.Model<number> = ml.linearRegression(),
): ml.Model<number> {
  const columns = ml.makeColumnTransformer(
    [ENCODERS[coding]({ categories: [order] }), ['island']],
    [ml.ordinalEncoder({ categories: [SEXES] }), ['sex']],
  );
  return ml.makePipeline(columns, last);
}

/** What the model fitted on all the birds predicts: by sex, then by island in the given order. */
function predictions(penguins: Table, coding: Coding, order: Order): number[][] {
  const { X, mass } = birdsOf(penguins);
  const fitted = massModel(coding, order).fit(X, mass);
  return SEXES.map((sex) => fitted.predict(order.map((island) => [island, sex])));
}

function ordersOf(items: Order): string[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    ordersOf(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

export const islands = definePart({
  data: ['penguins'],
  run({ data: { penguins: all } }) {
    const { birds, mass } = birdsOf(all);
    const [island, species] = [birds.categories('island'), birds.categories('species')];
    const meansOf = (only?: string): number[] =>
      ISLANDS.map((name) =>
        ml.mean(mass.filter((_, i) => island[i] === name && (!only || species[i] === only))),
      );
    const falls = (coding: Coding, order: Order): number[] => {
      const [[first, ...others]] = predictions(all, coding, order);
      return others.map((other) => first - other);
    };
    return {
      counts: [all.rowCount, birds.rowCount],
      means: meansOf(),
      adelies: ml.extent(meansOf('Adelie')),
      gentooIslands: ml.sortedUnique(island.filter((_, i) => species[i] === 'Gentoo')),
      steps: [
        ...falls('oneHot', ISLANDS),
        falls('codes', ISLANDS)[0],
        falls('codes', FILE_ORDER)[0],
      ],
    };
  },
  figures: ({ counts: [inFile, rowCount], means, adelies, steps }) => ({
    ...alike('d', {
      inFile: [inFile, 'The number of rows in the file.'],
      birds: [rowCount, 'The number of birds with a recorded mass and sex.'],
      dropped: [inFile - rowCount, 'The number of birds that lack a mass or a sex.'],
    }),
    ...alike(
      'd g',
      { rowCount },
      {
        biscoe: [means[0], 'The mean mass of the birds on Biscoe.'],
        dream: [means[1], 'The mean mass of the birds on Dream.'],
        torgersen: [means[2], 'The mean mass of the birds on Torgersen.'],
        adelieRange: [adelies[1] - adelies[0], 'The range of the island means, for Adelies alone.'],
        oneHotDream: [steps[0], 'Predicted mass on Biscoe minus that on Dream, with one-hot.'],
        oneHotTorgersen: [steps[1], 'Predicted mass on Biscoe minus Torgersen, with one-hot.'],
        alphabeticalStep: [steps[2], 'The fall in predicted mass for each alphabetical code.'],
        fileOrderStep: [steps[3], 'The fall in predicted mass for each code in file order.'],
      },
    ),
  }),
  claims: ({ gentooIslands }) => ({
    gentoosOnBiscoe: {
      statement: 'Every Gentoo in the data lives on Biscoe.',
      holds: gentooIslands.join() === 'Biscoe',
    },
  }),
});

/** There are only six orders. Trying them all at once lets the lab follow a drag with no wait. */
function inEveryWay<Value>(
  valueOf: (coding: Coding, order: Order) => Value,
): Record<Coding, Record<string, Value>> {
  const by = (coding: Coding): Record<string, Value> =>
    Object.fromEntries(ordersOf(ISLANDS).map((order) => [order, valueOf(coding, order)]));
  return { codes: by('codes'), oneHot: by('oneHot') };
}

export const penguins = defineLongPart({
  data: ['penguins'],
  settings: { seed },
  view: {
    coding: choice('Islands as', 'codes', { codes: 'Codes 0, 1, 2', oneHot: 'One-hot columns' }),
    order: { type: 'order', label: 'Order of the islands', default: ISLANDS },
  },
  taskName: 'folds',
  tasks: ({ data, settings }) =>
    ml.repeatedKFold({ randomState: settings.seed }).split(birdsOf(data.penguins).mass),
  runTask(split, { data }) {
    const { X, mass } = birdsOf(data.penguins);
    const cv = { description: 'One fold', split: () => [split] };
    const how = { cv, scoring: { r2: ml.r2Score, error: ml.meanAbsoluteError } };
    return inEveryWay((coding, order) => {
      const { r2, error } = ml.crossValidate(massModel(coding, order), X, mass, how);
      return { r2: r2.mean, error: error.mean };
    });
  },
  combine(folds, { data, settings }) {
    const { birds, mass } = birdsOf(data.penguins);
    const { description } = ml.repeatedKFold({ randomState: settings.seed });
    const trials = inEveryWay((coding, order) => {
      const own = folds.map((fold) => fold[coding][order.join()]);
      const scores = byKey(['r2', 'error'], (name) =>
        ml.scoreFrom(ml.pluck(own, name), mass.length, description),
      );
      return { ...scores, predictions: predictions(data.penguins, coding, order) };
    });
    const sex = birds.categories('sex').map((one) => SEXES.indexOf(one));
    return { mass, island: birds.categories('island'), sex, trials };
  },
  figures({ trials }) {
    const ways = [
      ['alphabetical', 'codes', ISLANDS],
      ['fileOrder', 'codes', FILE_ORDER],
      ['oneHot', 'oneHot', ISLANDS],
    ] as const;
    const of = 'of a linear regression of mass on sex and island';
    const scores = ways.flatMap(([name, coding, order]) => {
      const [{ r2, error }, settings] = [trials[coding][order.join()], { coding, order }];
      return [
        [name, { value: r2, settings, format: '.3f', how: `Mean R² ${of}.` }],
        [
          `${name}Error`,
          { value: error, settings, format: 'd', unit: 'g', how: `Mean absolute error ${of}.` },
        ],
      ];
    });
    const [codes, oneHot] = [trials.codes, trials.oneHot].map(
      (orders) => orders[ISLANDS.join()].r2,
    );
    return {
      ...Object.fromEntries(scores),
      ...alike(
        'd',
        { protocol: codes.protocol, rowCount: codes.rowCount },
        {
          wins: [
            ml.countWins(oneHot, codes),
            'The folds on which one-hot beats alphabetical codes.',
          ],
          folds: [codes.folds.length, 'The number of folds in all repeats together.'],
        },
      ),
    };
  },
  claims({ trials }) {
    const [codes, oneHot] = [trials.codes, trials.oneHot].map((orders) =>
      ml.extent(Object.values(orders).map(({ r2 }) => r2.mean)),
    );
    return {
      fileOrderHalves: {
        statement: 'Alphabetical codes have more than twice the R² of codes in file order.',
        holds: trials.codes[ISLANDS.join()].r2.mean > 2 * trials.codes[FILE_ORDER.join()].r2.mean,
      },
      oneHotIgnoresOrder: {
        statement: 'One-hot gives the same R² in every order.',
        holds: oneHot[1] - oneHot[0] < 1e-9,
      },
      oneHotWins: {
        statement: 'One-hot has a higher R² than codes in any order.',
        holds: oneHot[0] > codes[1],
      },
    };
  },
});

/** The control for the rule about codes: a model that need not take equal steps. */
export const tree = definePart({
  data: ['penguins'],
  settings: { seed },
  run({ data, settings }) {
    const { X, mass } = birdsOf(data.penguins);
    const how = { cv: ml.repeatedKFold({ randomState: settings.seed }), scoring: ml.r2Score };
    return [ISLANDS, FILE_ORDER].map((order) =>
      ml.crossValScore(massModel('codes', order, ml.decisionTreeRegressor()), X, mass, how),
    );
  },
  figures: ([alphabetical, fileOrder]) =>
    alike('.3f', {
      treeAlphabetical: [alphabetical, 'Mean R² of a decision tree, with alphabetical codes.'],
      treeFileOrder: [fileOrder, 'Mean R² of a decision tree, with codes in file order.'],
    }),
  claims: ([alphabetical, fileOrder]) => ({
    treeIgnoresOrder: {
      statement: 'A fully grown tree gets the same R² from the codes in both orders.',
      holds: Math.abs(alphabetical.mean - fileOrder.mean) < 1e-9,
    },
  }),
});
