import { dots, sceneLab, Scores, SplitLine } from 'honest-score/kit';
import { pluck, range } from 'honest-score/ml';
import type { copies } from './experiment';

const READING = { domain: [-0.04, 1.04], ticks: [0, 0.5, 1] } as const;
const WAYS = { before: 'Copy, then split', after: 'Split, then copy' };
const IDLE = { caption: 'has nothing to copy', leaks: false };

export default sceneLab<typeof copies>(({ values: { side }, result, bind, shows }) => {
  const { points, first, ways } = result;
  const { Training, Test, isTest } = first[side];
  const [faulty, working] = [points.slice(0, Test.length), points.slice(Test.length)];
  const piles = faulty.map((at, i) => range(Training[i] + Test[i]).map((place) => [...at, place]));
  // A pile's test rows come first, so that they lie in its middle.
  const tested = piles.flatMap((pile, i) => pile.slice(0, Test[i]));
  const untested = piles.flatMap((pile, i) => pile.slice(shows('test') ? Test[i] : 0));
  const inBoth = faulty.filter((_, machine) => Training[machine] > 0 && Test[machine] > 0);
  const isEven = faulty.length === working.length;
  const happened = isEven
    ? 'The classes are already equal, so nothing is copied.'
    : `Of the ${Test.filter(Boolean).length} faulty machines in this test, ${inBoth.length || 'none'} ${inBoth.length > 1 ? 'are' : 'is'} also in training.`;
  const scores = {
    [WAYS[side]]: ways[side].score,
    'No copies': shows('plain') && ways.never.score,
  };
  const step = { label: 'Copy rare rows', for: bind.side, ...(isEven && IDLE) };

  return {
    title: 'Follow the copies',
    description: `One fold of one made-up table. Each faulty machine is a small pile of its copies, and kNN answers “faulty” in the shaded areas. ${happened}`,
    rows: () => ({ Heat: pluck(faulty, 0), Shaking: pluck(faulty, 1), Training, Test }),
    x: { ...READING, label: 'Heat (made-up units)' },
    y: { ...READING, label: 'Shaking' },
    layers: {
      machines: [
        dots(working, { tone: 'context', size: 'small', name: 'Working' }),
        dots(shows('copies') ? [] : faulty, { group: 1, size: 'large', name: 'Faulty' }),
      ],
      copies: dots(untested, { group: 1, size: 'small' }),
      test: dots(tested, {
        tone: 'heldOut',
        size: inBoth.length > 0 ? 'normal' : 'large',
        name: 'Faulty, in test',
      }),
      both: dots(inBoth, { tone: 'wrong', shape: 'ring', size: 'huge' }),
    },
    panels: {
      score: (
        <Scores
          name="Balanced accuracy, over ten such tables"
          current={WAYS[side]}
          scores={scores}
        />
      ),
      plain: null,
    },
    sentence: shows('both') && !shows('score') && happened,
    controls: { side: <SplitLine steps={[step]} isTest={isTest} /> },
  };
});
