import { defineExperiment } from 'honest-score/kit';
import { defaults } from './defaults';
import { kernel, visits } from './kernel';
import { margin, votes } from './margin';
import { practice } from './practice';
import { question } from './question';

export default defineExperiment({ margin, votes, kernel, visits, defaults, practice, question });
