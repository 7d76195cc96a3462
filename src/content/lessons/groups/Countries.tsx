import {
  FoldScores,
  formatNumber,
  LabFrame,
  Slider,
  SplitLine,
  useLab,
  type LabProps,
} from 'honest-score/kit';
import type { JSX } from 'preact';
import { answersOf, closest } from './answers';
import type { countries } from './countries';
import { Trails } from './Trails';

export default function Countries(props: LabProps<typeof countries>): JSX.Element {
  const lab = useLab(props);
  const { side, row } = lab.values;
  const { before, after, years } = lab.result;
  const answers = answersOf(lab.result, side);
  const chosen = closest(answers, ({ position }) => Math.abs(position - row));
  const copied = answers[chosen.nearest];
  const inTraining = answers.filter(
    ({ country, fold }) => country === chosen.country && fold !== chosen.fold,
  ).length;
  const trained = new Set(
    answers.filter(({ fold }) => fold !== chosen.fold).map(({ country }) => country),
  );
  const related = answers.filter(
    ({ fold, country }) => fold === chosen.fold && trained.has(country),
  ).length;

  return (
    <LabFrame
      lab={lab}
      title="Name the region of a country"
      controls={<Slider for={lab.bind.years} />}
      sentence={
        <>
          Split by {side === 'before' ? 'row' : 'country'}, accuracy is{' '}
          <b>{formatNumber(lab.result[side].score.mean, '.0%')}</b> (by{' '}
          {side === 'before' ? 'country' : 'row'},{' '}
          {formatNumber((side === 'before' ? after : before).score.mean, '.0%')}).{' '}
          {/* What changes with the pin comes last, so that the score stays still. */}
          {`${chosen.country} has ${inTraining ? `${inTraining} of its ${years.length}` : 'no'} rows in training. ` +
            `Its ${chosen.year} row copies ${copied.country} ${copied.year} (ringed), and is ${chosen.kind === 2 ? 'wrong' : 'right'}.`}
        </>
      }
      side={
        <FoldScores
          name="Score on test rows"
          metric="Accuracy (a dot for each fold)"
          format=".0%"
          domain={[0.1, 0.8]}
          rows={[
            { label: 'By row', score: before.score, faint: side !== 'before' },
            { label: 'By country', score: after.score, faint: side !== 'after' },
          ]}
        />
      }
    >
      <SplitLine
        score={['Accuracy', formatNumber(lab.result[side].score.mean, '.0%')]}
        steps={[
          {
            label: 'Mix the countries',
            for: lab.bind.side,
            caption: `${related || 'no'} test rows have their country in training`,
            leaks: related > 0,
          },
          { label: 'Scale, fit kNN' },
        ]}
        isTest={answers.map(({ fold }) => fold === chosen.fold)}
      />
      <Trails
        {...{ answers, chosen }}
        enabled={lab.bind.row.enabled}
        choose={({ position }) => lab.bind.row.set(position)}
      />
    </LabFrame>
  );
}
