import { classDots, dots, sceneLab } from 'honest-score/kit';
import { range } from 'honest-score/ml';
import { leadVerdict } from './digits';
import type { once } from './once';
import { leadOf, NAMES } from './wins';

const ACROSS = 18;
const placeOf = (wine: number): number[] => [wine % ACROSS, Math.floor(wine / ACROSS)];

export default sceneLab<typeof once>(({ values, result }) => {
  const won = result[values.contrast];
  const wines = range(result.about.rowCount);
  const winners = won.flatMap((own, model) => own.map(() => NAMES[model]));
  const ties = wines.filter((wine) => !won.some((own) => own.includes(wine)));
  const found = leadOf(won.map(({ length }) => length));

  return {
    title: 'Test each row once',
    description: 'A mark for each wine shows whether A wins it, B wins it, or they tie.',
    rows: () => ({ Result: [...NAMES, 'Tie'], Wines: [...found.wins, ties.length] }),
    x: { label: 'Each mark is one row: one wine', domain: [-1, ACROSS], ticks: [] },
    y: { domain: [wines.length / ACROSS, -1], ticks: [] },
    layers: {
      wines: [
        classDots(won.flat().map(placeOf), winners, NAMES, { size: 'large' }),
        dots(ties.map(placeOf), { tone: 'context', size: 'small', name: 'Tie' }),
      ],
    },
    sentence: `A wins ${found.wins[0]}, and B wins ${found.wins[1]}. ${leadVerdict(found)}`,
  };
});
