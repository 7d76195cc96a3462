import { choice, defineLongPart, stops, type Figure } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { BATCHES, MEASUREMENTS, SEED, SIX, WAY_NAMES, WAYS, type Way } from './names';
import { halves } from './scaling';
import { scoresOf, trials, type Tally } from './trials';

const KINDS = { stratified: 'Stratified', plain: 'Plain' };
const GAMMAS = { auto: '"auto"', scale: '"scale"' };
const SETTINGS = {
  splits: choice('Splits', 'stratified', KINDS),
  gamma: choice('SVM’s gamma', 'auto', GAMMAS),
  features: { type: 'subset', label: 'Features', options: MEASUREMENTS, default: SIX },
  seed: SEED,
} as const;
const HOW = {
  baseline: 'The share of the wines that are of the commonest grape.',
  sameAnswer: 'The share of the unscaled SVM’s answers that name its favourite grape.',
  leak: 'Scaling together minus scaling by the training half, in points of accuracy.',
};

type About = Pick<ml.CrossValidation, 'rowCount' | 'protocol'>;

const gain = (tallies: Tally[], way: Way): number =>
  100 * (ml.mean(scoresOf(tallies, way)) - ml.mean(scoresOf(tallies, 'training')));

const commonestShare = (grapes: readonly string[], commonest = ml.mostFrequent(grapes)): number =>
  grapes.filter((grape) => grape === commonest).length / grapes.length;

function accuracy(tallies: Tally[], way: Way, { rowCount, protocol }: About): Figure {
  const value = ml.scoreFrom(scoresOf(tallies, way), rowCount, protocol);
  return { value, format: '.1%', how: `The SVM’s mean accuracy with “${WAYS[way]}”.` };
}

/** Each way's accuracy, and the same again as a fraction, to set beside the post's. */
function accuracies(tallies: Tally[], about: About): Record<string, Figure> {
  const figures = WAY_NAMES.map((way) => [way, accuracy(tallies, way, about)] as const);
  const fractions = figures.map(([way, one]) => [`${way}Fraction`, { ...one, format: '.3f' }]);
  return Object.fromEntries([...figures, ...fractions]);
}

export const ways = defineLongPart({
  data: ['wine'],
  settings: SETTINGS,
  view: {
    batch: choice('Test on grape', 'all', BATCHES),
    shown: stops('Splits shown', 1000, [1, 3, 10, 100, 1000]),
    gaps: choice('Show', 'no', { no: 'Scores', yes: 'Gaps' }),
  },
  taskName: 'splits',
  tasksOnOtherSeeds: 400,
  tasks({ data: { wine }, settings: { splits, seed, features, gamma } }) {
    const [X, y] = [wine.select(features), wine.categories('target')];
    return trials(ml.svc<string>({ gamma }), X, y, halves(splits, seed).split(y));
  },
  runTask: (trial) => trial(Object.keys(BATCHES)),
  combine: (outputs, { data: { wine }, settings: { splits, seed } }) => ({
    batches: Object.keys(BATCHES).map((_, i) => outputs.map(({ tallies }) => tallies[i])),
    sameAnswer: ml.mean(outputs.map(({ unscaled }) => commonestShare(unscaled))),
    baseline: commonestShare(wine.categories('target')),
    about: { rowCount: wine.rowCount, protocol: halves(splits, seed, outputs.length).description },
  }),
  figures: ({ batches: [all, only0], sameAnswer, baseline, about }) => ({
    ...accuracies(all, about),
    batchOwn: { ...accuracy(only0, 'own', about), settings: { batch: 'only0' } },
    batchTraining: { ...accuracy(only0, 'training', about), settings: { batch: 'only0' } },
    splits: { ...about, value: all.length, format: ',d', how: 'The number of splits.' },
    baseline: { value: baseline, format: '.3f', how: HOW.baseline, settings: null },
    sameAnswer: { ...about, value: sameAnswer, format: '.0%', how: HOW.sameAnswer },
    leak: { ...about, value: gain(all, 'together'), format: '+.2f', how: HOW.leak },
  }),
  claims: ({ batches: [all, only0], baseline }) => ({
    leakIsTiny: {
      statement: 'Scaling together changes the score by less than half a point.',
      holds: Math.abs(gain(all, 'together')) < 0.5,
    },
    scalingIsEssential: {
      statement: 'Unscaled, the SVM is within 2 points of the baseline. Scaling adds over 40.',
      holds:
        Math.abs(ml.mean(scoresOf(all, 'unscaled')) - baseline) < 0.02 &&
        gain(all, 'unscaled') < -40,
    },
    ownLeads: {
      statement: 'Scaling separately beats the training half’s scaler, by under a point.',
      holds: gain(all, 'own') > 0 && gain(all, 'own') < 1,
    },
    batchCollapses: {
      statement: 'A batch of Grape 0 loses more than 40 points when it is scaled separately.',
      holds: gain(only0, 'own') < -40,
    },
  }),
});

/** The lab's switches that the prose quotes: plain splits, and the other gamma. */
export const twists = defineLongPart({
  data: ['wine'],
  settings: { splits: { ...SETTINGS.splits, default: 'plain' }, seed: SEED },
  view: { gamma: SETTINGS.gamma },
  taskName: 'splits',
  tasksOnOtherSeeds: 100,
  tasks({ data: { wine }, settings: { splits, seed } }) {
    const [X, y] = [wine.select(SIX), wine.categories('target')];
    const [plain, even] = [splits, 'stratified'].map((kind) => halves(kind, seed).split(y));
    const all = trials(ml.svc<string>({ gamma: 'auto' }), X, y, plain);
    return all.map((trial, i) => ({ trial, X, y, ...even[i] }));
  },
  runTask({ trial, X, y, train, test }) {
    const svm = ml.svc<string>({ gamma: 'scale' }).fit(ml.takeRows(X, train), ml.take(y, train));
    const score = ml.accuracyScore(ml.take(y, test), svm.predict(ml.takeRows(X, test)));
    return { tally: trial(['all']).tallies[0], score };
  },
  combine: (outputs, { data: { wine }, settings: { splits, seed } }) => ({
    plain: ml.pluck(outputs, 'tally'),
    scores: ml.pluck(outputs, 'score'),
    about: { rowCount: wine.rowCount, protocol: halves(splits, seed).description },
    stratified: halves('stratified', seed).description,
  }),
  figures: ({ plain, scores, about, stratified }) => ({
    ...accuracies(plain, about),
    gammaScale: {
      value: ml.scoreFrom(scores, about.rowCount, stratified),
      format: '.1%',
      how: 'The SVM’s mean accuracy with “No scaling”.',
      settings: { splits: 'stratified', gamma: 'scale' },
    },
  }),
  claims: ({ plain }) => ({
    ownFallsBehind: {
      statement: 'On plain splits, scaling separately scores less than the training half’s scaler.',
      holds: gain(plain, 'own') < 0,
    },
  }),
});
