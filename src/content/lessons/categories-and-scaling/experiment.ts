import { defineExperiment } from 'honest-score/kit';
import { islands, penguins, tree } from './penguins';
import { leak, spreads, wine } from './wine';
import { practice } from './practice';

export default defineExperiment({ spreads, wine, leak, islands, penguins, tree, practice });
