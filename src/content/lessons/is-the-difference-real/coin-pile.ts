import { definePart, stops } from 'honest-score/kit';
import { range, sum } from 'honest-score/ml';

const COUNTS = [4, 20, 36, 64, 100];

/** The exact pile of leads when each win is a toss of a coin: every lead with its probability, and their SD. */
function pileOf(wins: number): { wins: number; bars: number[][]; sd: number } {
  let shares = [1];
  for (let toss = 1; toss <= wins; toss++)
    shares = range(toss + 1).map((won) => ((shares[won - 1] ?? 0) + (shares[won] ?? 0)) / 2);
  const bars = shares.map((share, won) => [2 * won - wins, share]);
  const sd = Math.sqrt(sum(bars.map(([lead, share]) => share * lead ** 2)));
  return { wins, bars: bars.filter(([, share]) => share > 0.0005), sd };
}

export const chance = definePart({
  view: { wins: stops('Wins in all', 20, COUNTS) },
  run: () => COUNTS.map(pileOf),
  figures(piles) {
    const { sd } = piles[COUNTS.indexOf(20)];
    return {
      coinSd: { value: sd, format: '.1f', how: 'The SD of the lead, with 20 coins.' },
      limit: { value: 2 * sd, format: 'd', how: 'Two SDs of the lead, with 20 coins.' },
    };
  },
});
