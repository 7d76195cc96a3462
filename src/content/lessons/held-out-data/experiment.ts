import { alike, choice, defineExperiment, definePart, slider } from 'honest-score/kit';
import { mean, RandomState, range, scoreFrom, type CrossValidation } from 'honest-score/ml';
import { dealBirds, FOLDS, mostSimilar, PLANE, SPECIES } from './memoriser';
import { rounds } from './turns';

const SCRAMBLES = 100;
const LABELS = { real: 'Real', scrambled: 'Scrambled' };
const MILLIMETRES = { unit: 'mm', step: 0.1 };

export const memory = definePart({
  data: ['penguins'],
  settings: { seed: { type: 'seed', default: 0 } },
  view: {
    labels: choice('Labels', 'real', LABELS),
    fold: slider('Hidden group', 1, { min: 1, max: FOLDS }),
    length: slider('Bill length', 39, { ...MILLIMETRES, min: 32, max: 56 }),
    depth: slider('Bill depth', 13.5, { ...MILLIMETRES, min: 12, max: 22 }),
  },
  run({ data: { penguins }, settings: { seed } }) {
    const { bills, species, splits } = dealBirds(penguins, seed);
    // Scrambling moves no bird, so in each round a bird always copies the same one.
    const copied = splits.map(({ train }) => bills.map((bill) => mostSimilar(bill, bills, train)));
    const scoreOn = (part: 'train' | 'test', labels: string[]): CrossValidation => {
      const folds = splits.map((split, i) =>
        mean(split[part].map((row) => Number(labels[copied[i][row]] === labels[row]))),
      );
      return scoreFrom(folds, bills.length, `${FOLDS} stratified folds`);
    };
    const random = new RandomState(seed);
    const [real, ...scrambles] = [
      species,
      ...range(SCRAMBLES).map(() => random.shuffled(species)),
    ].map((labels) => ({
      labels,
      seen: scoreOn('train', labels),
      unseen: scoreOn('test', labels),
    }));
    const many = {
      seen: mean(scrambles.map(({ seen }) => seen.mean)),
      unseen: mean(scrambles.map(({ unseen }) => unseen.mean)),
    };
    return { bills, splits, real, scrambled: scrambles[0], many };
  },
  regions: {
    ...PLANE,
    uses: ['seed', 'labels', 'fold'],
    classifier({ data: { penguins }, settings: { seed, labels, fold } }) {
      const { bills, species, splits } = dealBirds(penguins, seed);
      const names = labels === 'real' ? species : new RandomState(seed).shuffled(species);
      const { train } = splits[fold - 1];
      return (spots) => spots.map((at) => SPECIES.indexOf(names[mostSimilar(at, bills, train)]));
    },
  },
  figures: ({ bills, splits: [{ train, test }], real, many }) => ({
    ...alike('d', {
      birds: [bills.length, 'The number of birds used.', null],
      trained: [train.length, 'The birds in each training part.', null],
      tested: [test.length, 'The birds in each fold.', null],
      tenth: [bills.length / 10, 'The birds in one of ten folds.', null],
      nineTenths: [bills.length - bills.length / 10, 'The birds in nine of ten folds.', null],
    }),
    ...alike(
      '.1%',
      { rowCount: bills.length },
      {
        baseline: [1 / SPECIES.length, 'The accuracy of always giving the same label.', null],
        realSeen: [real.seen, 'Mean training accuracy, with real labels.'],
        realUnseen: [real.unseen, 'Mean test accuracy, with real labels.'],
        scrambledSeen: [many.seen, `Mean training accuracy over ${SCRAMBLES} scrambles.`],
        scrambledUnseen: [many.unseen, `Mean test accuracy over ${SCRAMBLES} scrambles.`],
      },
    ),
  }),
  claims: ({ real, many }) => ({
    perfectMemory: {
      statement: 'The training score is perfect, with real labels and with every scramble.',
      holds: real.seen.mean === 1 && many.seen === 1,
    },
    noSkill: {
      statement: 'Over all the scrambles, the mean test score is between 30% and 36%.',
      holds: Math.abs(many.unseen - 0.33) < 0.03,
    },
    realSkill: {
      statement:
        'With real labels, the mean test score is above 85%, but below the training score.',
      holds: real.unseen.mean > 0.85 && real.unseen.mean < real.seen.mean,
    },
  }),
});

export default defineExperiment({ memory, rounds });
