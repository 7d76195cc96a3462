import { defineExperiment } from 'honest-score/kit';
import { chance } from './coin-pile';
import { coverageOf } from './known-truth';
import { once } from './one-pass';
import { tests } from './wines';

export const steady = coverageOf('steady');

export default defineExperiment({ chance, once, tests, steady, jumpy: coverageOf('jumpy') });
