import { alike, defineExperiment, defineQuestion } from 'honest-score/kit';
import { flippers } from './flippers';
import { holes, uneven } from './holes';

const sums = defineQuestion(
  {
    formQuestions: [[10, 6, 8, 12, 15], 'd', 'The questions on a made-up form.'],
    blankChance: [[0.05, 0.03, 0.04, 0.06], '.0%', 'A made-up chance that one is left blank.'],
  },
  ({ formQuestions, blankChance }) => ({
    answerChance: { value: 1 - blankChance, format: '.2f', how: 'The chance of an answer.' },
    ...alike('.0%', {
      expected: [0.9 ** 13, '0.9 to the power of 13.'],
      wholeForms: [
        (1 - blankChance) ** formQuestions,
        'The chance of an answer, to the power of the number of questions.',
      ],
      added: [
        1 - formQuestions * blankChance,
        'One, less the chance of a blank for each question.',
      ],
    }),
  }),
);

export default defineExperiment({ holes, uneven, flippers, sums });
