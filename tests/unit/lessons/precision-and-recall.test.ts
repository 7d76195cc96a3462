import { expect, test } from 'vitest';
import { turningCounts } from '../../../src/content/lessons/precision-and-recall/counts';
import { RandomState, range } from '../../../src/lib/ml';

test('precision-and-recall: the area under the turns is the pairs won, with a half for each tie', () => {
  for (const seed of range(50)) {
    const random = new RandomState(seed);
    const [damaged, undamaged] = [5, 30].map((size) => range(size).map(() => random.randint(20)));
    const pairs = damaged.flatMap((one) => undamaged.map((other) => Math.sign(one - other)));
    const turns = [{ found: 0, falseAlarms: 0 }, ...turningCounts({ damaged, undamaged })];
    const area = turns
      .slice(1)
      .reduce(
        (total, { found, falseAlarms }, i) =>
          total + ((found + turns[i].found) / 2) * (falseAlarms - turns[i].falseAlarms),
        0,
      );
    expect(area).toBe(pairs.reduce((total, sign) => total + (sign + 1) / 2, 0));
  }
});
