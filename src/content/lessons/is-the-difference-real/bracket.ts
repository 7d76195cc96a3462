import { curve, label, type Marks } from 'honest-score/kit';

/** A line that reaches to each side of a middle, with its name beside it. */
export function bracket(middle: number, reach: number, y: number, name: string): Marks {
  const [from, to] = [middle - reach, middle + reach];
  return [
    curve([from, from, to, to], [y - 0.7, y, y, y - 0.7], { bold: true }),
    label([from, y], name, { side: 'left' }),
  ];
}
