import { alike, defineQuestion } from 'honest-score/kit';
import { gini, overLeaves } from './leaves';

/** A made-up cut, for the reader to score by hand. */
export const practice = defineQuestion(
  {
    leftGood: [[4, 6, 8, 10], 'd', 'The good emails on the left of a made-up cut.'],
    rightGood: [[4, 2, 3, 6], 'd', 'The good emails on its right.'],
    rightSpam: [[12, 9, 14], 'd', 'The spam on its right.'],
  },
  ({ leftGood, rightGood, rightSpam }) => {
    const pure = { size: leftGood, share: 0 };
    const mixed = { size: rightGood + rightSpam, share: rightSpam / (rightGood + rightSpam) };
    return {
      ...alike('d', {
        rightRows: [mixed.size, 'The emails on the right.'],
        emails: [pure.size + mixed.size, 'The emails on both sides.'],
      }),
      ...alike('.3f', {
        afterCut: [overLeaves([pure, mixed]), 'The two leaves’ impurities, weighted by size.'],
        mixedLeaf: [gini(mixed.share), 'The impurity of the right leaf.'],
        plainMean: [(gini(pure.share) + gini(mixed.share)) / 2, 'Their mean, with no weights.'],
      }),
    };
  },
);
