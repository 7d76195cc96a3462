import { formatNumber } from 'honest-score/kit';
import { covers, TESTS, type Test } from './names';
import { isClear, type Lead } from './lead';

/** The value with the usual number of decimals, or with up to six if it would round onto the line that it is judged by. */
function clearOf(line: number, value: number, sign: '' | '+', usual: number): string {
  let decimals = usual;
  while (decimals < 6 && value !== line && Math.abs(value - line) <= 0.5 / 10 ** decimals)
    decimals++;
  return formatNumber(value, `${sign}.${decimals}f`);
}

/** An end of an interval, in points. Its side of zero is the verdict, so rounding must not hide it. */
export const showEnd = (end: number): string => clearOf(0, end, '+', 2);

export const showP = (p: number): string =>
  p < 0.001 ? 'under 0.001' : clearOf(0.05, p, '', p < 0.1 ? 3 : 2);

export const verdictOf = (test: Test, interval: readonly number[]): string =>
  `${TESTS[test]}: ${interval.map(showEnd).join(' to ')}. It ${covers(interval, 0) ? 'includes' : 'leaves out'} zero.`;

export function leadVerdict(found: Lead, first = 'A'): string {
  const { lead, limit } = found;
  if (lead === 0) return 'Neither is ahead.';
  const size = Math.abs(lead);
  const decimals = Math.round(limit) === size && limit !== size ? 1 : 0;
  const side = isClear(found) ? 'beyond' : 'within';
  return `${lead > 0 ? first : 'B'} leads by ${size}. That is ${side} the limit of ${limit.toFixed(decimals)}.`;
}
