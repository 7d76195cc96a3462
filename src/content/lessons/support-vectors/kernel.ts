import { alike, choice, definePart, slider, stops, type Table } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { CLASSES, isWithin, PLANE, reachOf } from './reach';

const TRAINING_ROWS = 100;

interface Setup {
  readonly gamma: number;
  readonly C: number;
  readonly units: 'standard' | 'raw';
}

/** `y` has each class's position in `CLASSES`. */
type Lumps = ml.Examples<number>;
type Halves = Record<'training' | 'validation', Lumps>;

function split(cancer: Table, seed: number, columns = ['worst_area', 'worst_smoothness']): Halves {
  const X = cancer.select(columns).rows as number[][];
  const y = cancer.categories('diagnosis').map((name) => CLASSES.indexOf(name));
  const options = { testSize: y.length - TRAINING_ROWS, stratify: y, randomState: seed };
  const [training, validation] = ml.splitExamples({ X, y }, options);
  return { training, validation };
}

type Svm = ml.FittedModel<number> & { readonly model: ml.FittedSvc<number> };

function fit({ X, y }: Lumps, { gamma, C, units }: Setup): Svm {
  const scaler = units === 'standard' ? ml.standardScaler() : null;
  return ml.makePipeline(scaler, ml.svc<number>({ gamma, C })).fit(X, y);
}

function scores({ training, validation }: Halves, setup: Setup): Record<keyof Halves, number> {
  const model = fit(training, setup);
  const on = ({ X, y }: Lumps): number => ml.accuracyScore(y, model.predict(X));
  return { training: on(training), validation: on(validation) };
}

function spreadsOf({ X }: Lumps): Record<Setup['units'], number[]> {
  const standard = [0, 1].map((axis) => ml.standardDeviation(ml.pluck(X, axis)));
  return { standard, raw: [1, 1] };
}

const SETTINGS = {
  gamma: stops('Gamma', 1, [0.00001, 0.0001, 0.001, 0.01, 0.1, 0.3, 1, 3, 10, 30, 100]),
  C: stops('C', 1, [0.1, 1, 10, 100, 1000]),
  units: choice('Features', 'standard', { standard: 'Standardised', raw: 'As recorded' }),
  seed: { type: 'seed', default: 0 },
} as const;

export const kernel = definePart({
  data: ['cancer'],
  settings: SETTINGS,
  view: {
    area: slider('Area', 1100, { min: 100, max: 2400, step: 10 }),
    smoothness: slider('Smoothness', 0.13, { min: 0.08, max: 0.19, step: 0.002 }),
  },
  run({ data: { cancer }, settings }) {
    const halves = split(cancer, settings.seed);
    const { training } = halves;
    const { support } = fit(training, settings).model;
    return { training, support, spreads: spreadsOf(training), accuracy: scores(halves, settings) };
  },
  regions: {
    ...PLANE,
    uses: ['gamma', 'C', 'units', 'seed'],
    classifier({ data: { cancer }, settings }) {
      return fit(split(cancer, settings.seed).training, settings).predict;
    },
  },
  figures: ({ accuracy }) => ({
    smooth: {
      value: accuracy.validation,
      format: '.1%',
      protocol: 'One stratified split, with 100 training rows',
      how: 'The validation accuracy of the SVM on area and smoothness.',
    },
  }),
});

const USUAL: Setup = { gamma: 1, C: 1, units: 'standard' };
const RAW: Setup = { ...USUAL, units: 'raw' };
const STRIPED: Setup = { ...RAW, gamma: 0.00001 };

/** The settings that the lab's steps visit, so that their words are tried on other splits too. */
export const visits = definePart({
  data: ['cancer'],
  settings: SETTINGS,
  run({ data: { cancer }, settings: { seed } }) {
    const halves = split(cancer, seed);
    const { training, validation } = halves;
    const inReach = ({ gamma, units }: Setup): number => {
      const reach = reachOf(gamma, spreadsOf(training)[units]);
      const hasCompany = (lump: number[]): boolean =>
        training.X.some((known) => isWithin(reach, lump, known));
      return validation.X.filter(hasCompany).length / validation.X.length;
    };
    const answers = (lumps: Halves): number[] =>
      fit(lumps.training, STRIPED).predict(lumps.validation.X);
    return {
      baseline: 1 - ml.mean(validation.y),
      usual: scores(halves, USUAL),
      islands: scores(halves, { ...USUAL, gamma: 100 }),
      blurred: scores(halves, { ...USUAL, gamma: 0.001 }),
      pushed: scores(halves, { ...USUAL, gamma: 0.001, C: 100 }),
      raw: scores(halves, RAW),
      inReach: { standard: inReach(USUAL), raw: inReach(RAW) },
      // The control: if smoothness has no say, a model that never saw it gives the same answers.
      agreement: ml.accuracyScore(answers(halves), answers(split(cancer, seed, ['worst_area']))),
    };
  },
  figures: ({ inReach, raw }) => {
    const how =
      'The share of validation lumps with a similarity of 0.1 or more to a training lump.';
    return alike(
      '.1%',
      { protocol: 'One stratified split, with 100 training rows' },
      {
        reachedScaled: [inReach.standard, how],
        reachedRaw: [inReach.raw, how, { units: 'raw' }],
        blind: [raw.validation, 'The validation accuracy of the SVM.', { units: 'raw' }],
      },
    );
  },
  claims: ({ baseline, usual, islands, blurred, pushed, raw, inReach, agreement }) => ({
    islandsOverfit: {
      statement:
        'At gamma 100, training accuracy is over 95%, and validation accuracy is over 15 points below that at gamma 1.',
      holds: islands.training > 0.95 && islands.validation < usual.validation - 0.15,
    },
    largeCMakesUp: {
      statement: 'At gamma 0.001, C = 1 scores the baseline, and C = 100 over 20 points more.',
      holds: Math.abs(blurred.validation - baseline) < 0.01 && pushed.validation > baseline + 0.2,
    },
    rawIsBlind: {
      statement:
        'As recorded, at gamma 1, most validation lumps have no training lump in reach, and the score is within 5 points of the baseline.',
      holds: inReach.raw < 0.5 && Math.abs(raw.validation - baseline) < 0.05,
    },
    onlyAreaCounts: {
      statement:
        'As recorded, at gamma 0.00001, removing smoothness changes under 1% of the validation answers.',
      holds: agreement > 0.99,
    },
  }),
});
