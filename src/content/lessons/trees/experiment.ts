import { defineExperiment } from 'honest-score/kit';
import { codes } from './codes';
import { forest, rivals } from './forest';
import { growing } from './growing';
import { practice } from './practice';

export { forest, growing };

export default defineExperiment({ growing, forest, rivals, codes, practice });
