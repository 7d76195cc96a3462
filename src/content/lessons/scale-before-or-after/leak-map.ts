import { alike, choice, defineLongPart, stops } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { MEASUREMENTS, SEED } from './names';

const ROWS = [20, 40, 80, 178];
const FEATURES = [2, 6, 13];
const CELLS = ROWS.flatMap((rows) => FEATURES.map((features) => ({ rows, features })));
const CORNER = CELLS.findIndex(({ rows, features }) => rows === 20 && features === 13);
const PICTURES = { wines: 'One draw', leak: 'The leak' };
const SVM = ml.svc<string>({ gamma: 'auto' });

const summary = (gains: number[]): { leak: number; error: number } => ({
  leak: ml.mean(gains),
  error: ml.standardDeviation(gains, 1) / Math.sqrt(gains.length),
});

export const leakMap = defineLongPart({
  data: ['wine'],
  settings: { seed: SEED },
  view: {
    rows: stops('Wines', 20, ROWS),
    features: stops('Features', 13, FEATURES),
    picture: choice('Show', 'leak', PICTURES),
  },
  taskName: 'draws',
  fewestTasks: 10,
  tasksOnOtherSeeds: 250,
  tasks({ settings: { seed } }) {
    const random = new ml.RandomState(seed);
    return ml.range(500).map(() => random.uint32());
  },
  runTask(seed, { data: { wine } }) {
    // Wines and features are put in random order, and each cell uses the first few of both.
    const random = new ml.RandomState(seed);
    const order = random.permutation(wine.rowCount);
    const columns = random.shuffled(Object.keys(MEASUREMENTS));
    /** The points that a model gains when its scaler also sees the half that starts at `extra`. */
    function gain(model: ml.Model<string>, cell = CELLS[CORNER], extra = cell.rows / 2): number {
      const [X, y] = [wine.select(columns.slice(0, cell.features)), wine.categories('target')];
      const half = (start: number): number[] => order.slice(start, start + cell.rows / 2);
      const [train, test] = [half(0), half(cell.rows / 2)];
      const [honest, helped] = [train, [...train, ...half(extra)]].map((seen) => {
        const scaler = ml.standardScaler().fit(ml.takeRows(X, seen));
        const [known, fresh] = [train, test].map((rows) => scaler.transform(ml.takeRows(X, rows)));
        return ml.accuracyScore(
          ml.take(y, test),
          model.fit(known, ml.take(y, train)).predict(fresh),
        );
      });
      return 100 * (helped - honest);
    }
    // Two controls: another model, and wines from neither half in the scaler.
    const knn = gain(ml.kNeighborsClassifier<string>({ nNeighbors: 3 }));
    const others = gain(SVM, CELLS[CORNER], 20);
    return { seed, knn, others, cells: CELLS.map((cell) => gain(SVM, cell)) };
  },
  combine: (outputs, { data: { wine } }) => ({
    draws: outputs.length,
    cells: CELLS.map((cell, i) => ({ ...cell, ...summary(outputs.map(({ cells }) => cells[i])) })),
    knn: summary(ml.pluck(outputs, 'knn')),
    others: ml.mean(ml.pluck(outputs, 'others')),
    X: wine.select(['alcohol', 'color_intensity']),
    order: new ml.RandomState(outputs[0].seed).permutation(wine.rowCount),
  }),
  figures({ cells, draws, knn, others }) {
    const [smallest, small] = cells.filter(({ features }) => features === 13);
    const full = cells.filter(({ rows }) => rows === 178).map(({ leak }) => Math.abs(leak));
    const protocol = `${draws} random draws of wines and features, each cut into plain halves`;
    const shared = { protocol, settings: { rows: 20, features: 13 } };
    return {
      draws: { value: draws, format: 'd', protocol, how: 'The number of draws of each size.' },
      ...alike('+.2f', shared, {
        smallest: [smallest.leak, 'The SVM’s mean gain from scaling together, in points.'],
        small: [small.leak, 'The SVM’s mean gain, in points.', { rows: 40, features: 13 }],
        knnLeak: [knn.leak, 'The mean gain from scaling together for kNN (k = 3), in points.'],
        otherWines: [others, 'The SVM’s mean gain if the scaler sees ten wines of neither half.'],
      }),
      ...alike('.2f', shared, {
        smallestError: [smallest.error, 'The standard error of the SVM’s mean gain, in points.'],
        knnError: [knn.error, 'The standard error of kNN’s mean gain, in points.'],
        full: [Math.max(...full), 'The largest of three mean leaks, up or down.', { rows: 178 }],
      }),
    };
  },
  claims: ({ cells, knn, others }) => ({
    fewRowsLeakMore: {
      statement: 'With all the wines, the leak is under half a point, and less than with 20.',
      holds: cells.slice(-3).every(({ leak }) => Math.abs(leak) < 0.5 && leak < cells[CORNER].leak),
    },
    modelMatters: {
      statement: 'With 20 wines and 13 features, the leak is smaller for kNN than for the SVM.',
      holds: knn.leak < cells[CORNER].leak,
    },
    anyWinesHelp: {
      statement: 'Ten wines from neither half give over half the gain that ten test wines give.',
      holds: others > cells[CORNER].leak / 2,
    },
  }),
});
