import { alike, definePart, slider, stops } from 'honest-score/kit';
import { fruitWith } from './fruit';
import { fitBorder, scoreOf, widthOf } from './straight-border';

const FAR = { size: 8, sweetness: 5, C: 10 };
const STRAY = { size: 4, sweetness: 4, C: 10 };
const FORGIVEN = { ...STRAY, C: 0.3 };
const PLACE = { min: 0.5, max: 9.5, step: 0.1 };

interface Outcome {
  readonly width: number;
  readonly supportCount: number;
  readonly isOwnRight: boolean;
}

function outcomeAt({ size, sweetness, C }: typeof FAR): Outcome {
  const { points, sides } = fruitWith([size, sweetness]);
  const border = fitBorder(points, sides, C);
  return {
    width: widthOf(border),
    supportCount: border.support.length,
    isOwnRight: scoreOf(border, [size, sweetness]) > 0,
  };
}

export const margin = definePart({
  view: {
    size: slider('Size', FAR.size, PLACE),
    sweetness: slider('Sweetness', FAR.sweetness, PLACE),
    C: stops('C', FAR.C, [0.01, 0.03, 0.1, 0.3, 1, 3, 10]),
  },
  run: () => ({ far: outcomeAt(FAR), stray: outcomeAt(STRAY), forgiven: outcomeAt(FORGIVEN) }),
  figures: ({ far, stray }) => ({
    supportCount: {
      value: far.supportCount,
      format: 'd',
      how: 'The support vectors of a straight SVM on the made-up fruit.',
      settings: FAR,
    },
    ...alike('.2f', {
      wide: [far.width, 'The width of the margin, with no stray fruit.', FAR],
      narrow: [stray.width, 'The width of the margin, with one stray fruit.', STRAY],
    }),
  }),
  claims: ({ stray, forgiven }) => ({
    smallCForgives: {
      statement:
        'At C = 10 the stray fruit is on its own side. At C = 0.3 it is not, and the margin is over four times as wide.',
      holds: stray.isOwnRight && !forgiven.isOwnRight && forgiven.width > 4 * stray.width,
    },
  }),
});

/** Fruit with one feature, whose votes can be drawn as hills. The lab fits them itself. */
export const votes = definePart({
  view: {
    day: slider('New fruit’s day', 4, { min: 1, max: 9, step: 0.1 }),
    gamma: stops('Gamma', 0.2, [0.1, 0.2, 0.5, 1, 3, 10]),
  },
  run: () => ({}),
});
