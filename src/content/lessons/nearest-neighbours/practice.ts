import { alike, defineQuestion } from 'honest-score/kit';

/** Two made-up flats, whose distance the reader works out by hand. */
export const practice = defineQuestion(
  {
    areaGap: [[30, 40, 50, 60], 'd', 'The gap in area between two made-up flats.'],
    ageGap: [[15, 10, 20], 'd', 'The gap in age between two made-up flats.'],
    areaSd: [[20], 'd', 'The made-up SD of area.'],
    ageSd: [[5], 'd', 'The made-up SD of age.'],
  },
  ({ areaGap, ageGap, areaSd, ageSd }) =>
    alike('.2f', {
      areaScaled: [areaGap / areaSd, 'The gap in area, divided by its SD.'],
      ageScaled: [ageGap / ageSd, 'The gap in age, divided by its SD.'],
      flatsApart: [Math.hypot(areaGap / areaSd, ageGap / ageSd), 'The standardised distance.'],
      flatsSquared: [(areaGap / areaSd) ** 2 + (ageGap / ageSd) ** 2, 'Its square.'],
      flatsAdded: [areaGap / areaSd + ageGap / ageSd, 'The sum of the two standardised gaps.'],
      flatsUnscaled: [Math.hypot(areaGap, ageGap), 'The distance with no scaling.'],
    }),
);
