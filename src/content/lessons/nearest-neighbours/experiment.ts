import * as kit from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { BILL, DEPTH, FLIPPER, MASS, measure, PLANE, UNITS, type Units } from './birds';
import { practice } from './practice';

const COLUMNS = ['bill_length_mm', 'bill_depth_mm', 'flipper_length_mm', 'body_mass_g'];
const scoring = ml.accuracyScore;

function measured(penguins: kit.Table): ml.Examples<string> & { sds: number[] } {
  const kept = penguins.dropMissing(COLUMNS);
  const sds = COLUMNS.map((name) => ml.standardDeviation(kept.numbers(name)));
  return { X: kept.select(COLUMNS).rows as number[][], y: kept.categories('species'), sds };
}

/** In a test, the scaler is inside the model, so that it learns from the training part alone. */
function knn(units: Units, nNeighbors: number): ml.Model<string> {
  const scaler = units === 'standard' ? ml.standardScaler() : null;
  return ml.makePipeline(scaler, ml.kNeighborsClassifier<string>({ nNeighbors }));
}

export const neighbours = kit.definePart({
  data: ['penguins'],
  settings: {
    k: kit.slider('Neighbours, k', 5, { min: 1, max: 25 }),
    seed: { type: 'seed', default: 0 },
  },
  view: {
    units: kit.choice('Units', 'grams', UNITS),
    used: kit.choice('Measurements', 'two', { two: 'These two', four: 'All four' }),
    bill: kit.slider('Bill length', 50, { min: 31, max: 60, step: 0.1, unit: 'mm' }),
    mass: kit.slider('Body mass', 4000, { min: 2600, max: 6400, step: 25, unit: 'g' }),
    depth: kit.slider('Its bill depth', 18.5, { min: 13, max: 22, step: 0.1, unit: 'mm' }),
    flipper: kit.slider('Its flipper', 197, { min: 170, max: 232, unit: 'mm' }),
  },
  run({ data: { penguins }, settings: { k, seed } }) {
    const { X, y, sds } = measured(penguins);
    const cv = ml.repeatedStratifiedKFold({ randomState: seed });
    const scores = kit.byKey(['two', 'four'], (used) =>
      kit.byKey(['grams', 'kilograms', 'standard'], (units) => {
        const seen = X.map(measure(units === 'kilograms' ? units : 'grams', used, sds));
        return ml.crossValScore(knn(units, k), seen, y, { cv, scoring });
      }),
    );
    return { birds: X, species: y, sds, scores };
  },
  regions: {
    ...PLANE,
    uses: ['k', 'units', 'used', 'depth', 'flipper'],
    classifier({ data: { penguins }, settings: { k, units, used, depth, flipper } }) {
      const { X, y, sds } = measured(penguins);
      const [seen, names] = [measure(units, used, sds), ml.sortedUnique(y)];
      const groups = y.map((name) => names.indexOf(name));
      const model = ml.kNeighborsClassifier<number>({ nNeighbors: k }).fit(X.map(seen), groups);
      return (spots) => model.predict(spots.map(([mm, g]) => seen([mm, depth, flipper, g])));
    },
  },
  figures({ scores }) {
    const { grams, kilograms, standard } = scores.four;
    const about = 'Mean accuracy of kNN on four measurements';
    const at = (units: Units): kit.Figure['settings'] => ({ units, used: 'four' });
    const gain = 100 * (standard.mean - grams.mean);
    const same = { protocol: grams.protocol, rowCount: grams.rowCount, settings: { used: 'four' } };
    return {
      ...kit.alike('.1%', {
        grams: [grams, `${about}, with mass in grams.`, at('grams')],
        kilograms: [kilograms, `${about}, with mass in kilograms.`, at('kilograms')],
        standard: [standard, `${about}, standardised on each training part.`, at('standard')],
      }),
      ...kit.alike('d', same, {
        gain: [gain, 'Standardised accuracy minus unscaled accuracy, in percentage points.'],
        foldCount: [
          grams.folds.length,
          'The number of folds in all repeats together.',
          { k: null },
        ],
      }),
    };
  },
  claims: ({ scores: { two, four } }) => ({
    unitsMatter: {
      statement: 'Writing mass in kilograms instead of grams gains over ten points of accuracy.',
      holds: four.kilograms.mean - four.grams.mean > 0.1,
    },
    standardAlwaysWins: {
      statement: 'Standardising beats grams on every fold.',
      holds: ml.countWins(four.standard, four.grams) === four.grams.folds.length,
    },
    standardIsBest: {
      statement: 'Standardising scores higher than kilograms.',
      holds: four.standard.mean > four.kilograms.mean,
    },
    extrasDrown: {
      statement: 'Two more measurements add under one point in grams, but over three standardised.',
      holds:
        four.grams.mean - two.grams.mean < 0.01 && four.standard.mean - two.standard.mean > 0.03,
    },
  }),
});

const PAIR = 'between the first Adelie and the first Chinstrap in the file';

const table = kit.definePart({
  data: ['penguins'],
  run({ data: { penguins } }) {
    const { X, y, sds } = measured(penguins);
    const [one, other] = ['Adelie', 'Chinstrap'].map((name) => X[y.indexOf(name)]);
    const [bill, mass] = [BILL, MASS].map((i) => Math.abs(one[i] - other[i]));
    const share = sds[MASS] ** 2 / ml.sum(sds.map((sd) => sd ** 2));
    return { inFile: penguins.rowCount, kept: y.length, sds, bill, mass, share };
  },
  figures: ({ inFile, kept, sds, bill, mass, share }) => ({
    ...kit.alike(',d', {
      inFile: [inFile, 'The number of rows in the file.'],
      kept: [kept, 'The number of birds that have all four measurements.'],
      dropped: [inFile - kept, 'The number of birds that lack a measurement.'],
      billSquared: [bill ** 2, `The squared gap in bill length ${PAIR}.`],
      massSquared: [mass ** 2, `The squared gap in mass ${PAIR}.`],
    }),
    ...kit.alike('.1f mm', {
      billSd: [sds[BILL], 'The standard deviation of bill length.'],
      depthSd: [sds[DEPTH], 'The standard deviation of bill depth.'],
      flipperSd: [sds[FLIPPER], 'The standard deviation of flipper length.'],
      billGap: [bill, `The gap in bill length ${PAIR}.`],
    }),
    ...kit.alike('d g', {
      massSd: [sds[MASS], 'The standard deviation of body mass.'],
      massGap: [mass, `The gap in mass ${PAIR}.`],
    }),
    ...kit.alike('.2f', {
      billScaled: [bill / sds[BILL], `The gap in bill length ${PAIR}, divided by its SD.`],
      massScaled: [mass / sds[MASS], `The gap in mass ${PAIR}, divided by its SD.`],
    }),
    ...kit.alike('.2%', {
      massShare: [share, 'The share of mass in the squared distance, over every pair of birds.'],
    }),
    ...kit.alike('.1f', {
      distance: [Math.hypot(bill, mass), `The distance ${PAIR}, from bill length and grams.`],
    }),
  }),
});

const holdout = kit.definePart({
  data: ['penguins'],
  settings: { seed: { type: 'seed', default: 1 } },
  run({ data: { penguins }, settings: { seed } }) {
    const { X, y } = measured(penguins);
    const [chosen, ...ten] = [seed, ...ml.range(10)].map((randomState) => {
      const cv = ml.stratifiedShuffleSplit({ nSplits: 1, testSize: 0.3, randomState });
      const score = (units: Units): number =>
        ml.crossValScore(knn(units, 5), X, y, { cv, scoring }).mean;
      return { ...cv.split(y)[0], grams: score('grams'), standard: score('standard') };
    });
    return { chosen, grams: ml.pluck(ten, 'grams'), standard: ml.pluck(ten, 'standard') };
  },
  figures({ chosen, grams, standard }) {
    const rowCount = chosen.train.length + chosen.test.length;
    const once = { rowCount, protocol: 'One stratified split, with 30% of the rows held out' };
    const tenTimes = { ...once, seeds: '0 to 9' };
    return {
      ...kit.alike('d', once, {
        trained: [chosen.train.length, 'The number of birds in the training part.'],
        tested: [chosen.test.length, 'The number of birds in the test part.'],
      }),
      ...kit.alike('.1%', once, {
        grams: [chosen.grams, 'Accuracy of kNN (k = 5) on four unscaled measurements.'],
        standard: [chosen.standard, 'Accuracy of kNN (k = 5) on four standardised measurements.'],
      }),
      ...kit.alike('.0%', tenTimes, {
        lowestGrams: [Math.min(...grams), 'The lowest unscaled accuracy among ten splits.'],
        highestGrams: [Math.max(...grams), 'The highest unscaled accuracy among ten splits.'],
        highestStandard: [Math.max(...standard), 'The highest standardised accuracy among ten.'],
      }),
    };
  },
  claims: ({ grams, standard }) => ({
    gapSurvives: {
      statement: 'Standardising wins on each of the ten splits.',
      holds: standard.every((score, split) => score > grams[split]),
    },
  }),
});

export default kit.defineExperiment({ table, neighbours, holdout, practice });
