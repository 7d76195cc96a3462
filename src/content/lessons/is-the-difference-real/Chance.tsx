import { boxes, curve, label, sceneLab } from 'honest-score/kit';
import type { chance } from './coin-pile';

export default sceneLab<typeof chance>(({ values, result, shows }) => {
  const [{ wins, bars, sd }] = result.filter(({ wins }) => wins === values.wins);
  const tallest = Math.max(...bars.map(([, share]) => share));
  const corners = bars.map(([lead, share]) => [lead - 0.8, 0, lead + 0.8, share / tallest]);

  return {
    title: 'How far can chance go?',
    description: 'A pile of the leads that coins give. It widens slowly as the wins grow.',
    rows: () => bars.map(([Lead, Probability]) => ({ Lead, Probability })),
    x: { label: 'A’s wins minus B’s wins', domain: [-32, 32], ticks: [-20, -10, 0, 10, 20] },
    y: { domain: [0, 1.3], ticks: [] },
    layers: {
      pile: boxes(corners, { tone: 'context' }),
      limit: [
        curve([-2 * sd, 2 * sd], [1.1, 1.1], { bold: true }),
        label([0, 1.12], 'two SDs each way', { side: 'above' }),
      ],
    },
    sentence: shows('limit') && `With ${wins} wins in all, the limit is ${Math.round(2 * sd)}.`,
  };
});
