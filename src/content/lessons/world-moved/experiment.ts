import { alike, choice, defineExperiment, definePart, slider, type Table } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { study } from './controls';
import { borderOf, classesOf, daysOf, featuresOf, MODEL, type Day } from './days';
import { practice } from './practice';
import { COOL, countInside, TEMPERATURES, WARM, type Reading } from './window';

const TWO = ['temp_max', 'wind'];
/** Cell widths in °C and m/s. The prose quotes the first, and the others check it. */
const GRIDS = [
  [2, 1],
  [3, 1.5],
  [5, 2.5],
];
const BY_YEAR = { protocol: 'Each of four years is held out in turn' };

function citiesOf(data: Record<'seattle' | 'newYork', Table>, columns: string[]): Day[][] {
  return [daysOf(data.seattle, columns), daysOf(data.newYork, columns)];
}

const readingsOf = (days: Day[]): Reading[] =>
  days.map(({ features, isWet }) => [...features, Number(isWet)]);
const meanWind = (readings: Reading[]): number => ml.mean(readings.map(([, wind]) => wind));

function wetInside(readings: Reading[], centre: typeof COOL): number {
  const { days, wet } = countInside(readings, centre);
  return wet / days;
}

export const move = definePart({
  data: ['seattle', 'newYork'],
  view: {
    city: choice('Show', 'seattle', { seattle: 'Seattle', newYork: 'New York' }),
    temperature: slider('Temperature', COOL.temperature, { min: -6, max: 36, unit: '°C' }),
    wind: slider('Wind', COOL.wind, { min: 1, max: 12, step: 0.5, unit: 'm/s' }),
  },
  run({ data }) {
    const [seattle, newYork] = citiesOf(data, TWO);
    const readings = { seattle: readingsOf(seattle), newYork: readingsOf(newYork) };
    return {
      ...study(seattle, newYork, GRIDS),
      readings,
      winds: { seattle: meanWind(readings.seattle), newYork: meanWind(readings.newYork) },
      border: borderOf(seattle, TEMPERATURES),
    };
  },
  figures: ({ scores, wetShare, winds, matches: [matched], retrained, saysWet, readings }) => ({
    ...alike('.1%', BY_YEAR, {
      home: [scores.seattle, 'Accuracy in Seattle, of a model from Seattle.'],
      away: [scores.newYork, 'Accuracy in New York, of a model from Seattle.'],
      retrained: [retrained, 'Accuracy in New York, of a model from New York.'],
      saysWet: [saysWet, 'The share of New York’s days that Seattle’s model calls wet.'],
      matchedHome: [matched.home, 'Accuracy on Seattle’s days, weighted to New York’s inputs.'],
      matchedAway: [matched.away, 'Accuracy on the New York days that have a match in Seattle.'],
      matchedRemixed: [
        matched.remixed,
        'Accuracy on Seattle’s days, weighted to New York’s inputs and then to its base rate.',
      ],
      unfamiliar: [matched.unfamiliar, 'Accuracy on the New York days that have no match.'],
    }),
    ...alike('.1%', {
      familiar: [matched.share, 'The share of New York’s days that have a match in Seattle.'],
      homeWet: [wetShare.seattle, 'The share of Seattle’s days that are wet.'],
      awayWet: [wetShare.newYork, 'The share of New York’s days that are wet.'],
      homeBaseline: [1 - wetShare.seattle, 'Accuracy of “always dry” in Seattle.'],
      awayBaseline: [1 - wetShare.newYork, 'Accuracy of “always dry” in New York.'],
    }),
    ...alike('.1f m/s', {
      homeWind: [winds.seattle, 'The mean wind in Seattle.'],
      awayWind: [winds.newYork, 'The mean wind in New York.'],
    }),
    days: { value: readings.seattle.length, format: ',d', how: 'The days in each city’s file.' },
  }),
  claims: ({ scores, wetShare, winds, matches, retrained, readings, yearlyFalls }) => ({
    belowBaseline: {
      statement: 'The model beats “always dry” in Seattle, and loses to it in New York.',
      holds: scores.seattle > 1 - wetShare.seattle && scores.newYork < 1 - wetShare.newYork,
    },
    everyYear: {
      statement: 'In each of the four years, the score is over 10 points lower in New York.',
      holds: yearlyFalls.every((fall) => fall > 0.1),
    },
    windier: {
      statement: 'New York’s mean wind is over 1 m/s higher than Seattle’s.',
      holds: winds.newYork - winds.seattle > 1,
    },
    coolIsWetterAtHome: {
      statement: 'Near 10 °C and 5 m/s, the share of wet days is over 30 points higher in Seattle.',
      holds: wetInside(readings.seattle, COOL) - wetInside(readings.newYork, COOL) > 0.3,
    },
    warmIsWetterAway: {
      statement:
        'Near 27 °C and 3 m/s, the share of wet days is over 10 points higher in New York.',
      holds: wetInside(readings.newYork, WARM) - wetInside(readings.seattle, WARM) > 0.1,
    },
    notTheInputs: {
      statement: 'On each of three grids, New York’s inputs do not lower Seattle’s score.',
      holds: matches.every(({ home }) => home >= scores.seattle),
    },
    notBoth: {
      statement:
        'On each of three grids, New York’s inputs and base rate together do not lower Seattle’s score.',
      holds: matches.every(({ remixed }) => remixed >= scores.seattle),
    },
    theRule: {
      statement: 'On each of three grids, matched days score over 15 points lower in New York.',
      holds: matches.every(({ home, away }) => home - away > 0.15),
    },
    nothingToLearn: {
      statement: 'Trained in New York, the model scores within 1 point of “always dry”.',
      holds: Math.abs(retrained - (1 - wetShare.newYork)) < 0.01,
    },
  }),
});

/** The control for the base rate. It has a lab of its own. */
export const mix = definePart({
  data: ['seattle', 'newYork'],
  view: {
    wet: slider('Wet days', 43, { min: 0, max: 100, unit: '%' }),
  },
  run({ data }) {
    const [seattle, newYork] = citiesOf(data, TWO);
    return study(seattle, newYork, []);
  },
  figures: ({ onWet, onDry, remixed }) =>
    alike('.1%', BY_YEAR, {
      onWet: [onWet, 'Accuracy on Seattle’s wet days.'],
      onDry: [onDry, 'Accuracy on Seattle’s dry days.'],
      remixed: [remixed, 'Accuracy on Seattle’s days, weighted to New York’s share of wet days.'],
    }),
  claims: ({ remixed, scores }) => ({
    notTheBaseRate: {
      statement: 'New York’s share of wet days does not lower Seattle’s score.',
      holds: remixed >= scores.seattle,
    },
  }),
});

/** Does the story depend on our choice of features, or of split? */
const checks = definePart({
  data: ['seattle', 'newYork'],
  settings: { seed: { type: 'seed', default: 0 } },
  run({ data, settings: { seed } }) {
    const [seattle, newYork] = citiesOf(data, [...TWO, 'temp_min']);
    const days = daysOf(data.seattle, TWO);
    const cv = ml.kFold({ shuffle: true, randomState: seed });
    return {
      ...study(seattle, newYork, [[2, 1, 2]]),
      shuffled: ml.crossValScore(MODEL, featuresOf(days), classesOf(days), {
        cv,
        scoring: 'accuracy',
      }),
    };
  },
  figures: ({ scores, retrained, remixed, matches: [matched], shuffled }) => ({
    ...alike(
      '.1%',
      { ...BY_YEAR, settings: null },
      {
        threeHome: [scores.seattle, 'With three features: accuracy in Seattle.'],
        threeAway: [scores.newYork, 'With three features: accuracy in New York.'],
        threeRetrained: [retrained, 'With three features: accuracy in New York, if trained there.'],
        threeRemixed: [remixed, 'With three features: Seattle, at New York’s share of wet days.'],
        threeFamiliar: [matched.share, 'With three features: the New York days with a match.'],
        threeMatchedHome: [matched.home, 'With three features: Seattle, at New York’s inputs.'],
        threeMatchedAway: [matched.away, 'With three features: accuracy on those New York days.'],
      },
    ),
    shuffled: {
      value: shuffled,
      format: '.1%',
      how: 'Mean accuracy in Seattle, on shuffled days.',
    },
  }),
  claims: ({ retrained, wetShare, matches: [matched] }) => ({
    stillTheRule: {
      statement: 'With three features, matched days score over 5 points lower in New York.',
      holds: matched.home - matched.away > 0.05,
    },
    thirdHelps: {
      statement: 'With three features, New York’s own model beats “always dry” by over 3 points.',
      holds: retrained - (1 - wetShare.newYork) > 0.03,
    },
  }),
});

export default defineExperiment({ move, mix, checks, practice });
