import { defineExperiment } from 'honest-score/kit';
import { coverageOf } from './known-truth';
import { tests } from './wines';

export const steady = coverageOf('steady');

export default defineExperiment({ tests, steady, jumpy: coverageOf('jumpy') });
