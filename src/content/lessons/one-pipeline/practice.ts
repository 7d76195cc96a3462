import { alike, definePart } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

/** The key of the exercise. */
export const practice = definePart({
  data: ['penguins'],
  run({ data: { penguins } }) {
    const columns = ['flipper_length_mm', 'island'];
    const birds = penguins.dropMissing(['body_mass_g']);
    const prepare = ml.makeColumnTransformer(
      [ml.makePipeline(ml.simpleImputer(), ml.standardScaler()), ['flipper_length_mm']],
      [ml.oneHotEncoder(), ['island']],
    );
    const model = ml
      .makePipeline(prepare, ml.linearRegression())
      .fit(birds.select(columns), birds.numbers('body_mass_g'));
    return { mass: model.predict({ columns, rows: [[null, 'Anvers']] })[0] };
  },
  figures: ({ mass }) =>
    alike('.0f g', {
      mass: [mass, 'The answer for a bird with no flipper length, from a new island.'],
    }),
});
