import * as kit from 'honest-score/kit';
import { sum } from 'honest-score/ml';
import { leadVerdict } from './digits';
import type { tests } from './wines';
import { leadOf } from './lead';

/** Half the height of a bar, and the gap between its pieces as a share of the longer bar. */
const [HALF, GAP] = [0.2, 0.006];

export default kit.sceneLab<typeof tests>(({ values, result, shows }) => {
  const [{ splits, byWine }] = result.wins
    .filter(({ splits }) => splits <= values.splits)
    .slice(-1);
  const found = leadOf(byWine.map(sum));
  const { wins, limit } = found;
  const longest = Math.max(1, ...wins);
  const behind = Number(wins[1] <= wins[0]);
  const line = wins[behind] + limit;
  const isCut = shows('wines');
  const bars = byWine.map((counts, model) => {
    const ends = (isCut ? counts : [wins[model]]).map((_, i, all) => sum(all.slice(0, i + 1)));
    const pieces = ends.map((end, i) => {
      const start = ends[i - 1] ?? 0;
      return [start, model - HALF, end - Math.min(GAP * longest, (end - start) / 2), model + HALF];
    });
    return [
      kit.boxes(pieces, { group: model }),
      kit.label([0, model - HALF], `${'AB'[model]} wins ${wins[model]}`, { side: 'above' }),
    ];
  });
  const [most = 0] = byWine[0];

  return {
    title: 'Add up the wins',
    description:
      'A bar for each method’s wins. Cut into a piece for each row, a few long pieces fill most of each bar.',
    rows: () =>
      result.wins.map(({ splits: Splits, byWine: [a, b] }) => ({ Splits, A: sum(a), B: sum(b) })),
    x: {
      label: `Wins in ${splits} splits`,
      domain: [0, 1.03 * Math.max(longest, line)],
      ticks: [],
    },
    y: { domain: [1.6, -0.7], ticks: [] },
    layers: {
      limit: [
        kit.boxes([[wins[behind], behind - HALF, line, behind + HALF]], { tone: 'context' }),
        kit.label([line, behind + HALF + 0.12], '+ the limit', { side: 'left' }),
      ],
      bars,
      line: kit.curve([line, line], [-0.5, 1.5], { dashed: true }),
      wines: [
        kit.curve([most / 2, most / 2], [HALF, 0.36]),
        kit.label([0, 0.45], `one row: ${most} wins`, { side: 'right' }),
      ],
    },
    sentence: shows('limit') && leadVerdict(found),
    controls: { picture: false, test: false, contrast: false },
  };
});
