import { alike, byKey, choice, definePart } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { MILLIMETRES_IN, MODELS, UNITS, type ModelName, type Unit } from './choices';

interface Line {
  /** The predicted mass for a flipper of no length, and the grams that each millimetre adds. */
  readonly start: number;
  readonly gramsPerMm: number;
  readonly miss: number;
}

const ESTIMATORS: Record<ModelName, ml.Model<number>> = {
  plain: ml.linearRegression(),
  ridge: ml.ridge({ alpha: 1 }),
  scaled: ml.makePipeline(ml.standardScaler(), ml.ridge({ alpha: 1 })),
};

export const units = definePart({
  data: ['penguins'],
  view: {
    unit: choice('Flippers in', 'm', UNITS),
    model: choice('Model', 'ridge', MODELS),
  },
  run({ data: { penguins } }) {
    const birds = penguins.dropMissing(['flipper_length_mm', 'body_mass_g']);
    const [flippers, masses] = [birds.numbers('flipper_length_mm'), birds.numbers('body_mass_g')];

    function lineOf(name: ModelName, unit: Unit): Line {
      const inUnit = (mm: number): number[] => [mm / MILLIMETRES_IN[unit]];
      const [model, X] = [ESTIMATORS[name], flippers.map(inUnit)];
      const [start, next] = model.fit(X, masses).predict([0, 1].map(inUnit));
      const cv = ml.kFold({ shuffle: true });
      const score = ml.crossValScore(model, X, masses, { cv, scoring: 'neg_mean_absolute_error' });
      return { start, gramsPerMm: next - start, miss: -score.mean };
    }
    const fits = byKey(['plain', 'ridge', 'scaled'], (name) =>
      byKey(['mm', 'm'], (unit) => lineOf(name, unit)),
    );
    return { flippers, masses, fits };
  },
  figures({ fits: { plain, ridge, scaled } }) {
    const weight = 'The weight of flipper length, in grams for each unit.';
    const miss = 'Mean miss over five shuffled folds.';
    return {
      ...alike(',.0f', {
        weightMm: [plain.mm.gramsPerMm, weight, { model: 'plain', unit: 'mm' }],
        weightM: [plain.m.gramsPerMm * MILLIMETRES_IN.m, weight, { model: 'plain' }],
      }),
      ...alike('.0f g', {
        missMm: [ridge.mm.miss, miss, { unit: 'mm' }],
        missM: [ridge.m.miss, miss],
        missScaled: [scaled.m.miss, miss, { model: 'scaled' }],
      }),
    };
  },
  claims({ fits: { plain, ridge, scaled } }) {
    const isSame = ({ mm, m }: typeof plain): boolean =>
      Math.abs(mm.gramsPerMm - m.gramsPerMm) < 1e-6;
    return {
      plainIgnoresUnits: {
        statement: 'With no penalty, both units give the same line.',
        holds: isSame(plain),
      },
      metresFlatten: {
        statement: 'In metres, ridge keeps under a tenth of the slope that it has in millimetres.',
        holds: ridge.m.gramsPerMm < ridge.mm.gramsPerMm / 10,
      },
      scalerMends: {
        statement: 'After standardising, ridge gives the same line in both units.',
        holds: isSame(scaled),
      },
    };
  },
});
