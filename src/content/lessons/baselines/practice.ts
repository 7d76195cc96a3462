import { alike, defineQuestion } from 'honest-score/kit';

/** A made-up spam filter, for the reader to score by hand. */
export const practice = defineQuestion(
  {
    spam: [[40], 'd', 'The spam emails in a made-up inbox.'],
    goodEmails: [[960], 'd', 'The good emails in a made-up inbox.'],
    caught: [[25, 20, 22, 24, 26, 28, 30], 'd', 'The spam that a made-up filter blocks.'],
    blocked: [[30, 36, 42, 48, 54, 59], 'd', 'The good emails that a made-up filter blocks.'],
  },
  ({ spam, goodEmails: good, caught, blocked }) =>
    alike('.1%', {
      onSpam: [caught / spam, 'The share of the spam that is blocked.'],
      onGood: [1 - blocked / good, 'The share of the good emails that get through.'],
      filterAccuracy: [(caught + good - blocked) / (spam + good), 'The share of right answers.'],
      filterBalanced: [(caught / spam + 1 - blocked / good) / 2, 'The mean of the two shares.'],
      filterMixedUp: [(caught / spam + blocked / good) / 2, 'The mean of the two shares blocked.'],
    }),
);
