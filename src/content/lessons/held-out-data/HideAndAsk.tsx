import {
  Choice,
  ClassMap,
  COLOURS,
  shapesAt,
  FoldScores,
  formatNumber,
  groupStyle,
  LabFrame,
  useLab,
  type LabProps,
  type Plane,
} from 'honest-score/kit';
import { take } from 'honest-score/ml';
import type { JSX } from 'preact';
import type { memory } from './experiment';
import { FoldStrip } from './FoldStrip';
import { DEPTH, LENGTH, mostSimilar, SPECIES } from './memoriser';

export default function HideAndAsk(props: LabProps<typeof memory>): JSX.Element {
  const lab = useLab(props);
  const { fold, labels: kind } = lab.values;
  const { bills, splits } = lab.result;
  const { labels, seen, unseen } = lab.result[kind];
  const { train, test } = splits[fold - 1];
  const answers = test.map((row) => {
    const copied = mostSimilar(bills[row], bills, train);
    return { row, copied, right: labels[copied] === labels[row] };
  });
  const rightCount = answers.filter(({ right }) => right).length;

  const testBirds = ({ width, height, toPixels }: Plane): JSX.Element => {
    const radius = width < 400 ? 5.5 : 8;
    const spotsOf = (
      isKept: (answer: (typeof answers)[number]) => boolean,
    ): (readonly number[])[] => answers.filter(isKept).map(({ row }) => toPixels(bills[row]));
    return (
      <svg class="overlay" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <path
          d={answers
            .map(({ row, copied }) => `M${toPixels(bills[row])}L${toPixels(bills[copied])}`)
            .join('')}
          stroke={COLOURS.ink}
          stroke-width={1.5}
        />
        {[true, false].map((isRight) => (
          <path
            d={shapesAt(
              spotsOf(({ right }) => right === isRight),
              'circle',
              radius,
            )}
            fill={COLOURS.paper}
            fill-opacity={0.7}
            stroke={isRight ? COLOURS.heldOut : COLOURS.wrong}
            stroke-width={radius / 4}
          />
        ))}
        {SPECIES.map((name, group) => (
          <path
            d={shapesAt(
              spotsOf(({ row }) => labels[row] === name),
              groupStyle(group).symbol,
              0.42 * radius,
            )}
            fill={groupStyle(group).colour}
          />
        ))}
        <path
          d={shapesAt(
            spotsOf(({ right }) => !right).map(([x, y]) => [x + 1.4 * radius, y - 1.4 * radius]),
            'cross',
            0.7 * radius,
          )}
          stroke={COLOURS.wrong}
          stroke-width={0.3 * radius}
        />
      </svg>
    );
  };

  return (
    <LabFrame
      lab={lab}
      title="Hide some birds, then ask"
      controls={
        <>
          <Choice for={lab.bind.labels} />
          <FoldStrip fold={lab.bind.fold} folds={splits.map((split) => take(labels, split.test))} />
        </>
      }
      sentence={
        <>
          With fold {fold} held out, the memoriser is right for{' '}
          <b>
            {Math.round(seen.folds[fold - 1] * train.length)} of {train.length}
          </b>{' '}
          training birds, and for{' '}
          <b>
            {rightCount} of {test.length}
          </b>{' '}
          test birds. Over all five folds, its test score is{' '}
          <b>{formatNumber(unseen.mean, '.1%')}</b>.
        </>
      }
      side={
        <FoldScores
          name="Training score and test score"
          metric="Accuracy (a dot for each fold)"
          format=".1%"
          domain={[0, 1]}
          rows={(['real', 'scrambled'] as const).flatMap((one) => [
            {
              heading: one === 'real' ? 'Real labels' : 'Scrambled labels',
              label: 'Training',
              score: lab.result[one].seen,
              // The colour of held-out rows is kept for test scores.
              faint: true,
            },
            { label: 'Test', score: lab.result[one].unseen, faint: one !== kind },
          ])}
        />
      }
    >
      <ClassMap
        name="Test birds have rings; × is a mistake"
        description={`The training birds by bill length and depth, each in a patch of its own label’s colour. ${
          kind === 'real'
            ? 'The patches join into three large areas.'
            : 'The colours are mixed, in many small patches.'
        } Each test bird is joined to the training bird that it copies, and ${test.length - rightCount} of them get a wrong label.`}
        x={LENGTH}
        y={DEPTH}
        points={take(bills, train)}
        labels={take(labels, train)}
        classes={SPECIES}
        predict={(spots) => spots.map((spot) => labels[mostSimilar(spot, bills, train)])}
        dependsOn={[labels, train]}
        overlay={testBirds}
      />
    </LabFrame>
  );
}
