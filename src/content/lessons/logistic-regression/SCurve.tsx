import * as kit from 'honest-score/kit';
import { mean, pluck, range, sum } from 'honest-score/ml';
import {
  BAND_WIDTH,
  EXAMPLE_BAND,
  lossOf,
  probabilityOfMale,
  sexesInBand,
  SURE_ENOUGH,
} from './curve';
import type { fitting } from './experiment';

const [LIGHTEST, HEAVIEST, HIGHEST_LOSS] = [2.75, 5, 4];
const MASSES = range(151).map((i) => LIGHTEST + ((HEAVIEST - LIGHTEST) * i) / 150);
const BANDS = range((HEAVIEST - LIGHTEST) / BAND_WIDTH).map((i) => LIGHTEST + i * BAND_WIDTH);
const SEXES = ['Female', 'Male'];
const MASS = {
  label: 'Body mass (kg)',
  domain: [LIGHTEST, HEAVIEST],
  ticks: [3, 3.5, 4, 4.5],
} as const;
const GAP = { label: 'The bird’s gap', domain: [-0.02, 1.02], ticks: [0, 0.5, 1] } as const;
const LOSS = { label: 'Its loss', domain: [-0.2, 4.2], ticks: [0, 2, 4] } as const;
const CHANCE = { label: 'Probability of male', domain: [-0.22, 1.22], ticks: [0, 0.5, 1] } as const;
/** The first step comes before the word "probability". */
const SEX = { ...CHANCE, label: 'Sex', ticks: [0, 1] };

const gapOf = (loss: number): number => 1 - Math.exp(-loss);
const LOSSES = range(41).map((i) => (HIGHEST_LOSS * i) / 40);
const COSTS = [
  kit.curve(LOSSES.map(gapOf), LOSSES, { tone: 'context' }),
  kit.label([0, 0.9], 'sure and right', { side: 'right' }),
  kit.label([0.93, 3], 'sure and wrong', { side: 'left' }),
];

export default kit.sceneLab<typeof fitting>(({ values: yours, result, bind, shows }) => {
  const { birds, best, band } = result;
  const [masses, isLoss] = [pluck(birds, 'mass'), yours.height === 'loss'];
  const losses = birds.map((bird) => lossOf(yours, bird));
  const offChart = losses.filter((loss) => isLoss && loss > HIGHEST_LOSS).length;
  // Birds of one mass and sex are piled outwards.
  const places = kit.placesInPiles(birds.map(({ mass, sex }) => `${mass} ${sex}`));
  const piled = birds.map(({ sex }, row) => sex + (sex ? 0.03 : -0.03) * (places[row] - 1));
  const heights = isLoss ? losses.map((loss) => Math.min(loss, HIGHEST_LOSS)) : piled;
  const points = kit.pointsOf(isLoss ? losses.map(gapOf) : masses, heights);
  const isWrong = birds.map(({ mass, sex }) => Number(mass > yours.middle) !== sex);
  const mistakes = points.filter((_, row) => isWrong[row]);
  const kinds = birds.map(({ sex }, row) => (shows('mistakes') && isWrong[row] ? '' : SEXES[sex]));
  const bars = BANDS.map((x) => [x + 0.01, 0, x + BAND_WIDTH - 0.01, mean(sexesInBand(birds, x))]);
  const stems = birds.map(({ mass, sex }) =>
    [sex, probabilityOfMale(yours, mass)].map((y) => [mass, y]),
  );
  const [solid, dashed] = [yours, best].map((one) => MASSES.map((x) => probabilityOfMale(one, x)));
  const reach = Math.log(SURE_ENOUGH / (1 - SURE_ENOUGH)) / yours.steepness;
  const doubtful = [
    Math.max(LIGHTEST, yours.middle - reach),
    -Infinity,
    Math.min(HEAVIEST, yours.middle + reach),
    Infinity,
  ];
  const accuracy = `${mistakes.length} mistakes: an accuracy of ${kit.percent(1 - mistakes.length / birds.length)}.`;
  const scores = { 'Your curve': mean(losses), Fitted: shows('fitted') && result.loss };

  return {
    title: 'Fit an S-curve',
    description: isLoss
      ? 'Each bird’s loss against its gap. The loss is near 0 if the curve is sure and right, and rises steeply if it is sure and wrong.'
      : 'Adelie penguins by body mass. The light ones are female and the heavy ones male, with both sexes in between. An S-shaped curve rises from 0 to 1 across the overlap.',
    rows: () => ({ 'Mass (kg)': masses, Sex: birds.map(({ sex }) => SEXES[sex]), Loss: losses }),
    x: isLoss ? GAP : MASS,
    y: isLoss ? LOSS : shows('shares') || shows('curve') ? CHANCE : SEX,
    layers: {
      doubt: kit.boxes([doubtful], { tone: 'heldOut', faint: true, name: 'In doubt' }),
      shares: !isLoss && kit.boxes(bars, { tone: 'context', faint: true, name: 'Share of males' }),
      gaps: isLoss ? COSTS : kit.lines(stems, { tone: 'context' }),
      birds: kit.classDots(points, kinds, SEXES, { size: 'small' }),
      count: kit.label([EXAMPLE_BAND + 0.1, mean(band) + 0.08], `${sum(band)} of ${band.length}`),
      straight: kit.curve(result.ends, result.line, { bold: true }),
      mistakes: [
        kit.dots(mistakes, { tone: 'wrong', name: 'Mistake' }),
        offChart > 0 && kit.label([0.96, 3.8], `${offChart} off the top`, { side: 'left' }),
      ],
      fitted: !isLoss && kit.curve(MASSES, dashed, { bold: true, dashed: true, name: 'Fitted' }),
      curve: !isLoss && [kit.curve(MASSES, solid, { bold: true }), kit.handle({ x: bind.middle })],
    },
    panels: { loss: <kit.Scores name="Log loss: lower is better" format=".3f" scores={scores} /> },
    sentence: shows('mistakes') && !shows('loss') && !isLoss && accuracy,
    onlyInSteps: ['shares', 'count', 'straight', 'doubt'],
  };
});
