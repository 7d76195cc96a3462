import { defineExperiment } from 'honest-score/kit';
import { coverageOf } from './known-truth';
import { once } from './once';
import { tests } from './wines';

export const steady = coverageOf('steady');

export default defineExperiment({ once, tests, steady, jumpy: coverageOf('jumpy') });
