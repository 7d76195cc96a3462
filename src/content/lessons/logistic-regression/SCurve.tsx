import * as kit from 'honest-score/kit';
import { mean, range } from 'honest-score/ml';
import {
  BAND_WIDTH,
  countBand,
  EXAMPLE_BAND,
  isMistaken,
  lossOf,
  probabilityOfMale,
  type Bird,
  type Curve,
} from './curve';
import type { fitting } from './fitting';

const [LIGHTEST, HEAVIEST] = [2.75, 5];
const MASSES = range(151).map((i) => LIGHTEST + ((HEAVIEST - LIGHTEST) * i) / 150);
const BANDS = range((HEAVIEST - LIGHTEST) / BAND_WIDTH).map((i) => LIGHTEST + i * BAND_WIDTH);
/** Birds of one mass and sex are piled outwards, by this much each. */
const RISE = 0.03;
const HIGHEST_LOSS = 6;
const Y_AXES = {
  probability: { label: 'Probability of male', domain: [-0.22, 1.22], ticks: [0, 0.5, 1] },
  loss: { label: 'Each bird’s loss', domain: [-0.3, HIGHEST_LOSS + 0.3], ticks: [0, 2, 4, 6] },
} as const;
/** The first step comes before the word "probability". */
const SEXES = { ...Y_AXES.probability, label: 'Sex', ticks: [0, 1] } as const;

function piled(birds: readonly Bird[]): kit.Point[] {
  const places = kit.placesInPiles(birds.map(({ mass, isMale }) => (isMale ? mass : -mass)));
  return birds.map(({ mass, isMale }, row) => {
    const height = RISE * (places[row] - 1);
    return [mass, isMale ? 1 + height : -height];
  });
}

const trace = (curve: Curve): kit.Point[] =>
  MASSES.map((mass) => [mass, probabilityOfMale(curve, mass)]);

export default kit.sceneLab<typeof fitting>(({ values, result, bind, shows }) => {
  const { birds, best, line } = result;
  const yours: Curve = { middle: values.middle, steepness: values.steepness };
  const isLoss = values.height === 'loss';
  const losses = birds.map((bird) => lossOf(yours, bird));
  const offChart = losses.filter((loss) => loss > HIGHEST_LOSS).length;
  const points = isLoss
    ? birds.map(({ mass }, row) => [mass, Math.min(losses[row], HIGHEST_LOSS)])
    : piled(birds);
  const where = (isWanted: (bird: Bird) => boolean): kit.Point[] =>
    points.filter((_, row) => isWanted(birds[row]));
  const isCrossed = (bird: Bird): boolean => shows('mistakes') && isMistaken(yours, bird);
  const mistakes = where((bird) => isMistaken(yours, bird));
  const bars = BANDS.map((from) => {
    const { all, males } = countBand(birds, from);
    return [from + 0.01, 0, from + BAND_WIDTH - 0.01, males / all];
  });
  const example = countBand(birds, EXAMPLE_BAND);
  // A stem runs from a bird's true value to what the curve says, or from zero up to its loss.
  const stems = birds.map(({ mass, isMale }, row) => [
    [mass, isLoss ? 0 : Number(isMale)],
    isLoss ? points[row] : [mass, probabilityOfMale(yours, mass)],
  ]);

  return {
    title: 'Fit an S-curve',
    description:
      'Adelie penguins by body mass. The light ones are female and the heavy ones male, with both sexes in between. An S-shaped curve rises from 0 to 1 across the overlap. A bird’s loss is large if the curve is sure of the wrong sex.',
    rows: () =>
      birds.map(({ mass, isMale }, row) => ({
        'Mass (kg)': mass,
        Sex: isMale ? 'Male' : 'Female',
        'Probability of male': probabilityOfMale(yours, mass).toFixed(3),
        Loss: losses[row].toFixed(3),
      })),
    x: { label: 'Body mass (kg)', domain: [LIGHTEST, HEAVIEST], ticks: [3, 3.5, 4, 4.5] },
    y: shows('shares') || shows('curve') ? Y_AXES[values.height] : SEXES,
    layers: {
      shares: !isLoss && kit.boxes(bars, { tone: 'context', faint: true, name: 'Share of males' }),
      gaps: kit.lines(stems, { tone: 'context' }),
      birds: ['Female', 'Male'].map((name, group) =>
        kit.dots(
          where((bird) => Number(bird.isMale) === group && !isCrossed(bird)),
          { group, name, size: 'small' },
        ),
      ),
      count: kit.label(
        [EXAMPLE_BAND + BAND_WIDTH, example.males / example.all + 0.08],
        `${example.males} of ${example.all}`,
        { side: 'left' },
      ),
      straight: kit.lines([[-0.2, 1.2].map((y) => [(y - line.intercept) / line.slope, y])], {
        bold: true,
      }),
      mistakes: [
        kit.dots(mistakes, { tone: 'wrong', name: 'Mistake' }),
        isLoss &&
          offChart > 0 &&
          kit.label([HEAVIEST, HIGHEST_LOSS - 0.8], `${offChart} off the top`, { side: 'left' }),
      ],
      fitted: !isLoss && kit.lines([trace(best)], { bold: true, dashed: true, name: 'Fitted' }),
      curve: [!isLoss && kit.lines([trace(yours)], { bold: true }), kit.handle({ x: bind.middle })],
    },
    panels: {
      loss: (
        <kit.Scores
          name="Log loss: lower is better"
          format=".3f"
          scores={{ 'Your curve': mean(losses), Fitted: shows('fitted') && result.losses.best }}
        />
      ),
    },
    sentence: shows('mistakes') && !shows('loss') && (
      <>
        {mistakes.length} mistakes: an accuracy of{' '}
        <b>{kit.percent(1 - mistakes.length / birds.length)}</b>.
      </>
    ),
    onlyInSteps: ['shares', 'count', 'straight'],
  };
});
