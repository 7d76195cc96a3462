import { alike, choice, defineExperiment, definePart, slider } from 'honest-score/kit';
import { mean } from 'honest-score/ml';
import { match, remix } from './controls';
import { answer, lineOf, shareOf, TWO } from './days';
import { practice } from './practice';
import { wetInside } from './window';

/** Cell widths in °C and m/s. The prose quotes the first, and the others check it. */
// prettier-ignore
const GRIDS = [[2, 1], [3, 1.5], [5, 2.5]];
const BY_YEAR = { protocol: 'Each of four years is held out in turn' };

export const move = definePart({
  data: ['seattle', 'newYork'],
  view: {
    city: choice('Show', 'seattle', { seattle: 'Seattle', newYork: 'New York' }),
    temperature: slider('Temperature', 10, { min: -6, max: 36, unit: '°C' }),
    wind: slider('Wind', 5, { min: 1, max: 12, step: 0.5, unit: 'm/s' }),
  },
  run({ data: { seattle, newYork } }) {
    const [here, there] = [answer(seattle, seattle), answer(seattle, newYork)];
    const cities = [here, there].map((days) => ({
      readings: days.map(({ features, wet }) => [...features, wet]),
      wind: mean(days.map(({ features: [, wind] }) => wind)),
      wet: shareOf(days, 'wet'),
      score: shareOf(days),
    }));
    return {
      cities,
      line: lineOf(seattle),
      remixed: remix(here, cities[1].wet),
      onEach: [remix(here, 1), remix(here, 0)],
      matches: GRIDS.map((widths) => match(here, there, widths)),
      saysWet: shareOf(there, 'said'),
      retrained: [TWO, [...TWO, 'temp_min']].map((own) => shareOf(answer(newYork, newYork, own))),
    };
  },
  figures: ({ cities: [home, away], remixed, matches: [matched], saysWet, retrained, onEach }) => ({
    ...alike('.1%', BY_YEAR, {
      home: [home.score, 'Accuracy in Seattle, of a model from Seattle.'],
      away: [away.score, 'Accuracy in New York, of a model from Seattle.'],
      retrained: [retrained[0], 'Accuracy in New York, of a model from New York.'],
      threeRetrained: [retrained[1], 'Accuracy of New York’s own model, with three features.'],
      saysWet: [saysWet, 'The share of New York’s days that Seattle’s model calls wet.'],
      remixed: [remixed, 'Accuracy on Seattle’s days, weighted to New York’s share of wet days.'],
      onWet: [onEach[0], 'Accuracy on Seattle’s wet days.'],
      onDry: [onEach[1], 'Accuracy on Seattle’s dry days.'],
      matchedHome: [matched.home, 'Accuracy on Seattle’s days, weighted to New York’s inputs.'],
      unfamiliar: [matched.rest, 'Accuracy on the New York days that have no match.'],
      matchedAway: [matched.away, 'Accuracy on the New York days that have a match in Seattle.'],
    }),
    ...alike('.1%', {
      familiar: [matched.share, 'The share of New York’s days that have a match in Seattle.'],
      homeWet: [home.wet, 'The share of Seattle’s days that are wet.'],
      awayWet: [away.wet, 'The share of New York’s days that are wet.'],
      homeBaseline: [1 - home.wet, 'Accuracy of “always dry” in Seattle.'],
      awayBaseline: [1 - away.wet, 'Accuracy of “always dry” in New York.'],
    }),
  }),
  claims({ cities: [home, away], remixed, matches, retrained: [two, three] }) {
    const wetterAtHome = (centre: number[]): number =>
      mean(wetInside(home.readings, centre)) - mean(wetInside(away.readings, centre));
    return {
      belowBaseline: {
        statement: 'The model beats “always dry” in Seattle, and loses to it in New York.',
        holds: home.score > 1 - home.wet && away.score < 1 - away.wet,
      },
      windier: { statement: 'New York is over 1 m/s windier.', holds: away.wind - home.wind > 1 },
      otherMeaning: {
        statement:
          'Seattle is over 30 points wetter near 10 °C and 5 m/s, and over 10 drier near 27 °C and 3 m/s.',
        holds: wetterAtHome([10, 5]) > 0.3 && wetterAtHome([27, 3]) < -0.1,
      },
      notTheMix: {
        statement:
          'Giving Seattle New York’s base rate, its inputs, or both does not lower the score.',
        holds: matches.every((own) => Math.min(remixed, own.home, own.remixed) >= home.score),
      },
      theRule: {
        statement: 'At matching readings, the score is over 15 points lower in New York.',
        holds: matches.every((own) => own.home - own.away > 0.15),
      },
      needsMore: {
        statement:
          'New York’s own model is within 1 point of “always dry”. A third feature adds over 3.',
        holds: Math.abs(two - (1 - away.wet)) < 0.01 && three - (1 - away.wet) > 0.03,
      },
    };
  },
});

export default defineExperiment({ move, practice });
