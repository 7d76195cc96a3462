import { expect, test } from 'vitest';
import { expectCardsToHold, labAt } from '../../support/lab-at';

test('winners-curse: nothing is marked as a leak when there is nothing to leak', async () => {
  expect(
    (await labAt('winners-curse', 'Contest', { tried: 2 }, 10)).texts('.split-step.leaks'),
  ).toHaveLength(1);
  expect(
    (await labAt('winners-curse', 'Contest', { tried: 1 }, 10)).texts('.split-step.leaks'),
  ).toEqual([]);
});

test('winners-curse: Contest, set as a card says, gives the card’s number', () =>
  expectCardsToHold(
    'winners-curse',
    'Contest',
    'contest.bestOfOne contest.bestOfTen contest.honest contest.sealed',
  ));
