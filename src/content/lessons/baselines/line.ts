import { alike, definePart, slider } from 'honest-score/kit';
import { linearRegression, r2Score } from 'honest-score/ml';

/** Few enough birds for each miss to be seen. */
const EVERY = 30;

export const line = definePart({
  data: ['penguins'],
  view: { weight: slider('Weight', 0, { min: 0, max: 80, unit: 'g per mm' }) },
  run({ data: { penguins } }) {
    const birds = penguins.dropMissing(['body_mass_g', 'sex']);
    const [flipper, mass] = ['flipper_length_mm', 'body_mass_g'].map((name) =>
      birds.numbers(name).filter((_, row) => row % EVERY === 0),
    );
    const X = flipper.map((length) => [length]);
    const model = linearRegression().fit(X, mass);
    return { flipper, mass, best: model.coef[0], r2: r2Score(mass, model.predict(X)) };
  },
  figures: ({ best, r2, mass: { length: rowCount } }) => ({
    ...alike(
      'd g',
      { rowCount },
      { perMm: [best, 'The best line’s gain for each mm of flipper.'] },
    ),
    ...alike('.2f', { rowCount }, { lineR2: [r2, 'The best line’s R², on its training birds.'] }),
  }),
});
