import { alike, choice, defineExperiment, definePart, slider } from 'honest-score/kit';
import { mean } from 'honest-score/ml';
import { audit } from './audit';
import { FEATURES } from './columns';
import { countCommonest, crossValidate, scoreSealed } from './pipeline';
import { listing, sum } from './practice';
import { drawPumps } from './pumps';
import { CHOICES } from './recipe';

/** The lab's part. It makes no claims, since the lab would list them before the student's try. */
export const project = definePart({
  settings: { ...CHOICES, seed: { type: 'seed', label: 'Another draw', default: 1 } },
  view: {
    column: choice('Look at', 'age', FEATURES),
    middle: slider('Promise', 95, { min: 45, max: 100, unit: '%' }),
    margin: slider('Give or take', 12, { min: 1, max: 15 }),
  },
  run({ settings }) {
    const draw = drawPumps(settings.seed);
    const folds = crossValidate(settings, draw, settings.seed);
    return {
      table: draw.table,
      baseline: countCommonest(draw.table) / draw.table.length,
      folds,
      validated: mean(folds),
      // The lab shows this only from a saved attempt.
      sealed: scoreSealed(settings, draw),
    };
  },
  figures: ({ table, sealed }) =>
    alike(',d', {
      visits: [table.length, 'The rows in the made-up table.', null],
      sealedRows: [sealed.rows, 'The sealed rows.', null],
    }),
});

export default defineExperiment({ project, audit, listing, sum });
