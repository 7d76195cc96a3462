import { dots, handle, sceneLab, spread } from 'honest-score/kit';
import type { bills } from './bills';

export default sceneLab<typeof bills>(({ values: { when, threshold }, result, bind, shows }) => {
  const { unbilled, finished, call, [when]: billed } = result;
  const found = (risks: readonly number[]): string =>
    `${risks.filter((risk) => risk > threshold).length} of ${risks.length}`;
  const band = (risks: readonly number[], height: number): number[][] =>
    risks.map((risk, i) => [risk, height + 0.38 * spread(i)]);

  return {
    title: 'Take the bills away',
    description:
      'Each damaged aircraft, at the probability of damage that the model gives it. Those with a bill lie far to the right, until the bills are taken away.',
    rows: () => ({ 'Probability, with its bill': finished, 'Probability, at the call': call }),
    x: { label: 'The model’s probability of damage', domain: [-0.02, 1.02], ticks: [0, 0.5, 1] },
    y: { label: 'All are damaged', domain: [-0.5, 1.5], ticks: [] },
    layers: {
      unbilled: dots(band(unbilled, 0), { tone: 'context', size: 'small', name: 'No bill' }),
      billed: dots(band(billed, 1), { group: 1, name: 'Gets a bill' }),
      threshold: handle({ x: bind.threshold }),
    },
    sentence: shows('threshold') && `Found: ${found(billed)} triangles, ${found(unbilled)} dots.`,
  };
});
