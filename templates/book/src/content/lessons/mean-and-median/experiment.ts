import { defineExperiment, definePart, slider } from 'honest-score/kit';
import { mean, median } from 'honest-score/ml';

export const week = definePart({
  data: ['journeys'],
  settings: { friday: slider('Friday’s journey', 86, { min: 10, max: 120, unit: 'minutes' }) },
  run({ data: { journeys }, settings: { friday } }) {
    const days = journeys.categories('day');
    const times = journeys
      .numbers('minutes')
      .map((minutes, row) => (days[row] === 'Friday' ? friday : minutes));
    return { days, times, mean: mean(times), median: median(times) };
  },
  figures: (result) => ({
    mean: { value: result.mean, format: '.1f', unit: 'minutes', how: 'The mean journey time.' },
    median: {
      value: result.median,
      format: '.1f',
      unit: 'minutes',
      how: 'The median journey time.',
    },
  }),
  claims: ({ times, mean }) => ({
    meanIsHigh: {
      statement: 'Only one journey is longer than the mean.',
      holds: times.filter((minutes) => minutes > mean).length === 1,
    },
  }),
});

export default defineExperiment({ week });
