import { alike, definePart, slider } from 'honest-score/kit';
import * as ml from 'honest-score/ml';
import { fitByHand, inBatches, type Forgotten } from './by-hand';
import { frameOf, pipeline, splitReports } from './pipeline';
import { SHOWN, THRESHOLD } from './reports';

const ALONE = { batch: 1 };

/** The test reports arrive in batches. Each batch goes through the pipeline, and is also cleaned by hand. */
export const batches = definePart({
  data: ['strikes'],
  settings: { seed: { type: 'seed', default: 0 } },
  view: {
    batch: slider('Batch size', SHOWN, { min: 1, max: SHOWN, unit: 'at a time' }),
  },
  run({ data: { strikes }, settings: { seed } }) {
    const { train, test } = splitReports(strikes, seed);
    const scoreOf = (risks: readonly number[]): number =>
      ml.balancedAccuracyScore(
        test.damaged,
        risks.map((risk) => Number(risk > THRESHOLD)),
      );
    const outcomeOf = (risks: readonly number[]): { score: number; risks: number[] } => ({
      score: scoreOf(risks),
      risks: risks.slice(0, SHOWN).map((risk) => Math.round(1000 * risk) / 1000),
    });
    const alone = inBatches(test.reports, 1);
    const aloneForgetting = (forgotten: Forgotten): number =>
      scoreOf(alone.flatMap(fitByHand(train, forgotten)));

    const fitted = pipeline.fit(frameOf(train.reports), train.damaged);
    const byHand = fitByHand(train, ['speed', 'size']);
    return {
      rowCount: strikes.rowCount,
      testCount: test.reports.length,
      sizes: test.reports.slice(0, SHOWN).map(({ size }) => size),
      piped: outcomeOf(fitted.predict(frameOf(test.reports))),
      pipedAlone: scoreOf(alone.flatMap((batch) => fitted.predict(frameOf(batch)))),
      together: scoreOf(byHand(test.reports)),
      bySize: ml.range(SHOWN).map((i) => outcomeOf(inBatches(test.reports, i + 1).flatMap(byHand))),
      flaggedAlone: ml.mean(alone.flatMap(byHand).map((risk) => Number(risk > THRESHOLD))),
      speedOnly: aloneForgetting(['speed']),
      sizeOnly: aloneForgetting(['size']),
    };
  },
  figures: ({ rowCount, testCount, piped, pipedAlone, together, bySize, speedOnly, sizeOnly }) => ({
    testReports: { value: testCount, format: 'd', how: 'The size of the test part.' },
    ...alike(
      '.1%',
      { rowCount, protocol: 'One stratified split, with a quarter of the rows held out' },
      {
        piped: [piped.score, 'Balanced accuracy of the pipeline, given all test reports at once.'],
        pipedAlone: [pipedAlone, 'Balanced accuracy of the pipeline, given one report at a time.'],
        together: [together, 'Balanced accuracy with all test reports cleaned by hand at once.'],
        alone: [bySize[0].score, 'Balanced accuracy with each report cleaned alone.', ALONE],
        speedOnly: [speedOnly, 'Balanced accuracy, one at a time, keeping the codes of the sizes.'],
        sizeOnly: [sizeOnly, 'Balanced accuracy, one at a time, keeping the median, mean and SD.'],
      },
    ),
  }),
  claims: ({
    piped,
    pipedAlone,
    together,
    bySize: [alone],
    flaggedAlone,
    speedOnly,
    sizeOnly,
  }) => ({
    testLooksFine: {
      statement:
        'With all test reports at once, cleaning by hand is within 2 points of the pipeline.',
      holds: Math.abs(together - piped.score) < 0.02,
    },
    aloneIsGuessing: {
      statement: 'With each report cleaned alone, the score is within 1 point of guessing.',
      holds: Math.abs(alone.score - 0.5) < 0.01,
    },
    aloneIsFlagged: {
      statement: 'With each report cleaned alone, over 99% of the reports are flagged.',
      holds: flaggedAlone > 0.99,
    },
    pipelineIsSteady: {
      statement: 'The pipeline scores the same one at a time as all at once, and over 60%.',
      holds: pipedAlone === piped.score && piped.score > 0.6,
    },
    codesAreToBlame: {
      statement: 'Forgetting only the codes costs over 10 points, and only the speeds under 4.',
      holds: piped.score - sizeOnly > 0.1 && piped.score - speedOnly < 0.04,
    },
  }),
});
