import { dots, sceneLab } from 'honest-score/kit';
import { range } from 'honest-score/ml';
import { leadVerdict } from './digits';
import type { once } from './one-pass';
import { leadFrom } from './lead';

const ACROSS = 18;
const placeOf = (wine: number): number[] => [wine % ACROSS, Math.floor(wine / ACROSS)];

export default sceneLab<typeof once>(({ values, result }) => {
  const won = result[values.contrast];
  const wines = range(result.about.rowCount);
  const [first, group] = values.contrast === 'own' ? ['A', 0] : ['C', 2];
  const ties = wines.filter((wine) => !won.some((own) => own.includes(wine)));
  const found = leadFrom(won);

  return {
    title: 'Test each row once',
    description: 'A mark for each wine shows which method wins it, or that they tie.',
    rows: () => ({
      Result: [`${first} wins`, 'B wins', 'Tie'],
      Wines: [...found.wins, ties.length],
    }),
    x: { label: 'Each mark is one row: one wine', domain: [-1, ACROSS], ticks: [] },
    y: { domain: [wines.length / ACROSS, -1], ticks: [] },
    layers: {
      wines: [
        dots(won[0].map(placeOf), { group, size: 'large', name: `${first} wins` }),
        dots(won[1].map(placeOf), { group: 1, size: 'large', name: 'B wins' }),
        dots(ties.map(placeOf), { tone: 'context', size: 'small', name: 'Tie' }),
      ],
    },
    sentence: `${first} wins ${found.wins[0]}, and B wins ${found.wins[1]}. ${leadVerdict(found, first)}`,
  };
});
