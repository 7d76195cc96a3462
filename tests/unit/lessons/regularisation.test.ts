import { expect, test } from 'vitest';
import { expectedFor } from '../../support/expected';
import { labAt } from '../../support/lab-at';

test.each(['mm', 'm'])(
  'regularisation: after a scaler, flippers in %s get one weight',
  async (unit) => {
    const { sentence } = await labAt('regularisation', 'Flippers', { unit, model: 'scaled' });
    expect(sentence).toBe(`Weight: ${expectedFor('regularisation').labs.perSd} g per SD.`);
  },
);
