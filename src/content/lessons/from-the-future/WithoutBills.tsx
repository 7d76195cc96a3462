import { dots, handle, label, sceneLab, spread, type Marks } from 'honest-score/kit';
import type { bills } from './bills';

export default sceneLab<typeof bills>(({ values: { when, threshold }, result, bind, shows }) => {
  const { unbilled, finished, call, [when]: billed } = result;
  const found = (risks: readonly number[]): string =>
    `${risks.filter((risk) => risk > threshold).length} of ${risks.length}`;
  const band = (risks: readonly number[], height: number, name: string): Marks => {
    const points = risks.map((risk, i) => [risk, height + 0.38 * spread(i)]);
    const title = label([0, height + 0.52], name, { side: 'right' });
    return [dots(points, { group: 1, size: 'small' }), title];
  };

  return {
    title: 'Take the invoices away',
    description:
      'Each damaged aircraft, at the probability of damage that the model gives it. Those with an invoice lie far to the right, until the invoices are taken away.',
    rows: () => ({ 'Probability, with its invoice': finished, 'Probability, at the call': call }),
    x: { label: 'The model’s probability of damage', domain: [-0.02, 1.02], ticks: [0, 0.5, 1] },
    y: { domain: [-0.5, 1.85], ticks: [] },
    layers: {
      unbilled: band(unbilled, 0, 'Damaged, no invoice'),
      billed: band(billed, 1.2, 'Damaged, with invoice'),
      threshold: handle({ x: bind.threshold }),
    },
    sentence: shows('threshold') && `Found: ${found(billed)} on top, ${found(unbilled)} beneath.`,
  };
});
