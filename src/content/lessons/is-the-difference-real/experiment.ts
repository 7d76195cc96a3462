import { defineExperiment } from 'honest-score/kit';
import { chance } from './chance';
import { coverageOf } from './known-truth';
import { once } from './once';
import { tests } from './wines';

export const steady = coverageOf('steady');

export default defineExperiment({ chance, once, tests, steady, jumpy: coverageOf('jumpy') });
