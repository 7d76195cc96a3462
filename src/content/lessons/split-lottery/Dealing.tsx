import { boxes, foldStrips, label, percent, sceneLab, Scores } from 'honest-score/kit';
import { pluck, sortedUnique } from 'honest-score/ml';
import type { dealing } from './experiment';

export default sceneLab<typeof dealing>(({ values: { deal }, result, shows }) => {
  const { cultivars } = result;
  const { rounds, score } = result[deal];
  const blocks = sortedUnique(cultivars).map((name) => ({
    name,
    start: cultivars.indexOf(name),
    end: cultivars.lastIndexOf(name) + 1,
  }));
  const tested = blocks.map(({ start, end }) =>
    rounds.map(({ test }) => test.filter((row) => row >= start && row < end).length),
  );
  // The file's own bar stands above the rounds, and keeps its height however many they are.
  const [top, floor] = [0.3, 0.06].map((share) => -0.5 - share * rounds.length);

  return {
    title: 'Any folds will do?',
    description:
      'Each bar is one round, and holds all the wines in file order, which is by grape. In file order, a round tests one unbroken block. Otherwise its test wines are scattered along the bar.',
    rows: () => ({
      Round: rounds.map((_, i) => i + 1),
      ...Object.fromEntries(blocks.map(({ name }, j) => [`${name} in the test`, tested[j]])),
      Accuracy: rounds.map((round) => percent(round.score, 0)),
    }),
    x: { label: 'The wines, in file order', domain: [0, 1.17 * cultivars.length], ticks: [] },
    y: { domain: [rounds.length - 0.5, top], ticks: [] },
    layers: {
      file: blocks.map(({ name, start, end }, group) => [
        boxes([[start, top, end, floor]], { group }),
        label([(start + end) / 2, (top + floor) / 2], name),
      ]),
      rounds: foldStrips(pluck(rounds, 'test'), cultivars.length),
      scores: rounds.map((round, i) => label([Infinity, i], percent(round.score, 0))),
    },
    sentence:
      shows('mean') && `Wines of ${blocks[0].name} in each round’s test: ${tested[0].join(', ')}.`,
    panels: {
      mean: <Scores name="Accuracy" format=".0%" scores={{ 'Mean of the rounds': score }} />,
    },
  };
});
