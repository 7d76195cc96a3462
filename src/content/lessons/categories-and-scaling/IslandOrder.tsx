import * as kit from 'honest-score/kit';
import { mean } from 'honest-score/ml';
import type { penguins } from './penguins';

const SEXES = ['Female', 'Male'];
/** How far each sex's birds sit from the middle of their island's place. */
const SIDE = [-0.22, 0.22];

export default kit.sceneLab<typeof penguins>(({ values: { coding, order }, result, bind }) => {
  const { mass, island, sex, trials } = result;
  const { r2, predictions } = trials[coding][order.join()];
  const places = island.map((name) => order.findIndex((other) => other === name));
  const points = mass.map((grams, row) => [
    places[row] + SIDE[sex[row]] + 0.16 * kit.spread(row),
    grams,
  ]);
  const codeOf = (place: number): string =>
    coding === 'codes'
      ? `code ${place}`
      : order.map((name) => Number(name === order[place])).join(', ');
  const groups = SEXES.flatMap((name, group) =>
    order.map((_, place) => ({ name, group, place, x: place + SIDE[group] })),
  );

  return {
    title: 'Put the islands in order',
    description: `Each bird’s mass, by island and sex, with a bar at each prediction. The birds on Biscoe are much the heaviest. ${coding === 'codes' ? 'The bars of each sex lie on one straight line, which cannot suit all three islands.' : 'Each bar lies in the middle of its birds.'}`,
    rows: () =>
      groups.map(({ name, group, place }) => ({
        Island: order[place],
        'Given as': codeOf(place),
        Sex: name,
        'Mean (g)': Math.round(
          mean(mass.filter((_, row) => places[row] === place && sex[row] === group)),
        ),
        'Predicted (g)': Math.round(predictions[group][place]),
      })),
    x: { domain: [-0.5, 2.5], ticks: [] },
    y: { label: 'Body mass (g)', domain: [2200, 6400] },
    layers: {
      birds: [
        kit.classDots(
          points,
          sex.map((group) => SEXES[group]),
          SEXES,
          { size: 'small' },
        ),
        kit.tiles(bind.order),
      ],
      model:
        coding === 'codes' &&
        SEXES.map((_, group) =>
          kit.lines([order.map((__, place) => [place + SIDE[group], predictions[group][place]])], {
            dashed: true,
          }),
        ),
      answers: kit.lines(
        groups.map(({ x, group, place }) =>
          [-0.2, 0.2].map((end) => [x + end, predictions[group][place]]),
        ),
        { bold: true },
      ),
      codes: order.map((_, place) => kit.label([place, -Infinity], codeOf(place))),
    },
    panels: {
      score: (
        <kit.Scores name="Score on birds that it has not seen" format=".3f" scores={{ 'R²': r2 }} />
      ),
    },
  };
});
