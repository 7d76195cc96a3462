import { alike, choice, definePart, slider } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

const WHO = { random: 'Any', likely: 'Mostly heavy', heavy: 'Heaviest' };
const REPAIRS = { fill: 'Fill', mark: 'Fill and mark' };
const HOW = 'Mean R² of a linear regression of mass on flipper length';

export const flippers = definePart({
  data: ['penguins'],
  settings: { seed: { type: 'seed', default: 0 } },
  view: {
    who: choice('Blanks in', 'likely', WHO),
    method: choice('Repair', 'fill', REPAIRS),
    guess: slider('Fill with', 195, { min: 172, max: 230 }),
  },
  run({ data: { penguins }, settings: { seed } }) {
    const birds = penguins.dropMissing(['body_mass_g']);
    const [lengths, masses] = [birds.numbers('flipper_length_mm'), birds.numbers('body_mass_g')];
    const options = { cv: ml.repeatedKFold({ randomState: seed }), scoring: ml.r2Score };
    const limit = ml.quantile(masses, 0.7);
    /** The chances of a blank for the heaviest three birds in ten, and for the rest. */
    const chances = [
      [0.3, 0.3],
      [0.8, 0.1],
      [1, 0],
      [0, 0],
    ];
    const [random, likely, heavy, none] = chances.map(([ifHeavy, ifNot]) => {
      const draws = new ml.RandomState(seed);
      const isBlank = masses.map((mass) => draws.randomSample() < (mass > limit ? ifHeavy : ifNot));
      const X = lengths.map((length, row) => [isBlank[row] ? null : length]);
      const [fill, mark] = [false, true].map((addIndicator) => {
        const model = ml.makePipeline(ml.simpleImputer({ addIndicator }), ml.linearRegression());
        return ml.crossValScore(model, X, masses, options);
      });
      return { isBlank, fill, mark };
    });
    return { lengths, masses, random, likely, heavy, complete: none.fill };
  },
  figures: ({ random, likely, heavy, complete }) =>
    alike('.3f', {
      complete: [complete, `${HOW}, with no blanks.`],
      randomFill: [random.fill, `${HOW}.`, { who: 'random', method: 'fill' }],
      randomMark: [random.mark, `${HOW}.`, { who: 'random', method: 'mark' }],
      likelyFill: [likely.fill, `${HOW}.`, { who: 'likely', method: 'fill' }],
      likelyMark: [likely.mark, `${HOW}.`, { who: 'likely', method: 'mark' }],
      heavyMark: [heavy.mark, `${HOW}.`, { who: 'heavy', method: 'mark' }],
    }),
  claims: ({ complete, random, likely, heavy }) => ({
    markHelps: {
      statement: 'Marking mostly heavy birds adds over 0.15 to R², but no blanks is better still.',
      holds: likely.mark.mean - likely.fill.mean > 0.15 && likely.mark.mean < complete.mean,
    },
    markIsIdle: {
      statement: 'When any bird may have a blank, marking changes R² by less than 0.02.',
      holds: Math.abs(random.mark.mean - random.fill.mean) < 0.02,
    },
    cutGivesAway: {
      statement: 'When exactly the heaviest birds have blanks, marking beats having no blanks.',
      holds: heavy.mark.mean > complete.mean,
    },
  }),
});
