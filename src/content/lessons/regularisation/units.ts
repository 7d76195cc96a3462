import { alike, byKey, choice, definePart } from 'honest-score/kit';
import * as ml from 'honest-score/ml';

const MODELS = {
  plain: ml.linearRegression(),
  ridge: ml.ridge({ alpha: 1 }),
  scaled: ml.makePipeline(ml.standardScaler(), ml.ridge({ alpha: 1 })),
};

export const units = definePart({
  data: ['penguins'],
  view: {
    unit: choice('Flippers in', 'm', { mm: 'Millimetres', m: 'Metres' }),
    model: choice('Model', 'ridge', {
      plain: 'No penalty',
      ridge: 'Ridge',
      scaled: 'Scaler + ridge',
    }),
  },
  run({ data: { penguins } }) {
    const birds = penguins.dropMissing(['flipper_length_mm', 'body_mass_g']);
    const [mm, masses] = [birds.numbers('flipper_length_mm'), birds.numbers('body_mass_g')];
    const flippers = { mm, m: mm.map((length) => length / 1000) };
    const fits = byKey(['plain', 'ridge', 'scaled'], (name) =>
      byKey(['mm', 'm'], (unit) => {
        const X = flippers[unit].map((length) => [length]);
        const [start, next] = MODELS[name].fit(X, masses).predict([[0], [1]]);
        return { start, slope: next - start };
      }),
    );
    return { flippers, masses, ...fits };
  },
  figures: ({ plain }) =>
    alike(',.0f', {
      weightMm: [plain.mm.slope, 'Grams for each mm of flipper.', { model: 'plain', unit: 'mm' }],
      weightM: [plain.m.slope, 'Grams for each metre of flipper.', { model: 'plain' }],
    }),
  claims: ({ plain, ridge, scaled }) => ({
    sameLine: {
      statement: 'With no penalty, or with a scaler, both units give the same line.',
      holds: [plain, scaled].every(({ mm, m }) => Math.abs(mm.slope - m.slope / 1000) < 1e-6),
    },
    metresFlatten: {
      statement: 'In metres, ridge’s line is under a tenth as steep as in millimetres.',
      holds: ridge.m.slope / 1000 < ridge.mm.slope / 10,
    },
  }),
});
