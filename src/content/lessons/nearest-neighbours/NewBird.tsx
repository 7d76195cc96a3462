import {
  Choice,
  ClassMap,
  DragPoint,
  FoldScores,
  formatNumber,
  LabFrame,
  ShareBar,
  Slider,
  useLab,
  type LabProps,
  type ScoreRow,
} from 'honest-score/kit';
import { sortedUnique } from 'honest-score/ml';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { fitFlock, type Answer } from './ask';
import { BILL, MASS, MEASUREMENTS, UNITS, USED, type Units } from './birds';
import type { neighbours } from './neighbours';
import { Neighbourhood } from './Neighbourhood';

const HEADINGS = { two: 'Bill length and mass', four: 'All four measurements' };

export default function NewBird(props: LabProps<typeof neighbours>): JSX.Element {
  const lab = useLab(props);
  const { k, units, used, bill, depth, flipper, mass } = lab.values;
  const { birds, species, scores } = lab.result;
  const flock = useMemo(
    () => fitFlock(birds, species, used, units, k),
    [birds, species, used, units, k],
  );
  const bird = [bill, depth, flipper, mass];
  const answer = flock.ask(bird);
  const scoreRows = (['two', 'four'] as const).flatMap((set) =>
    (Object.keys(UNITS) as Units[]).map((option, i): ScoreRow => ({
      heading: i === 0 ? HEADINGS[set] : undefined,
      label: UNITS[option],
      score: scores[set][option],
      faint: set !== used || option !== units,
    })),
  );

  return (
    <LabFrame
      lab={lab}
      title="Which species is the new bird?"
      controls={
        <>
          <Choice for={lab.bind.units} />
          <Choice for={lab.bind.used} />
          <Slider for={lab.bind.k} />
          {used === 'four' && [<Slider for={lab.bind.depth} />, <Slider for={lab.bind.flipper} />]}
        </>
      }
      sentence={
        <>
          {describeVote(answer)} <b>{answer.species}</b>. Mass makes up{' '}
          <b>{showShare(answer.shares[answer.shares.length - 1])}</b> of its distances to the
          others. With k&nbsp;=&nbsp;{lab.result.k}, this model is right for{' '}
          <b>{formatNumber(scores[used][units].mean, '.1%')}</b> of birds it has not seen.
        </>
      }
      side={
        <>
          <ShareBar
            name="What makes up this bird’s distances"
            shares={MEASUREMENTS.map(({ label }, i) => {
              const share = answer.shares[USED[used].indexOf(i)] as number | undefined;
              return {
                label,
                share: share ?? 0,
                text: share === undefined ? 'not used' : showShare(share),
              };
            })}
          />
          <FoldScores
            name="Score on birds it has not seen"
            metric="Accuracy (a dot for each test)"
            format=".1%"
            domain={[0.6, 1]}
            rows={scoreRows}
          />
        </>
      }
    >
      <ClassMap
        name="The birds. Drag the ? or tap a spot"
        description={`The penguins by bill length and body mass. Adelies are light with short bills, Chinstraps light with long bills, and Gentoos heavy. Shading shows the model’s answer at each spot, and rings mark the new bird’s neighbours. ${SHAPE_OF_REGIONS[units]}`}
        x={{ label: 'Bill length (mm)', domain: [30, 61] }}
        // Masses come in steps of 25 g. This range centres one row of the shading on each step.
        y={{
          domain: [2487.5, 6512.5],
          ...(units === 'kilograms'
            ? { label: 'Body mass (kg)', tickFormat: (grams) => String(grams / 1000) }
            : { label: 'Body mass (g)', tickFormat: String }),
        }}
        points={birds.map((known) => [known[BILL], known[MASS]])}
        labels={species}
        classes={sortedUnique(species)}
        predict={(grid) => flock.predict(grid.map(([across, up]) => [across, depth, flipper, up]))}
        dependsOn={[k, units, used, depth, flipper]}
        overlay={(plane) => (
          <DragPoint label="New bird" plane={plane} x={lab.bind.bill} y={lab.bind.mass}>
            <Neighbourhood
              {...{ plane, bird, birds, answer }}
              weights={used === 'two' ? flock.weights : undefined}
            />
          </DragPoint>
        )}
      />
    </LabFrame>
  );
}

const SHAPE_OF_REGIONS: Record<Units, string> = {
  grams: 'In grams the shading is a stack of thin level stripes: it follows mass and little else.',
  kilograms: 'In kilograms mass hardly counts, and the borders run mostly upright.',
  standard: 'Standardised, every measurement counts, and the shading forms broad regions.',
};

function describeVote({ votes }: Answer): string {
  const tally = votes.map(([name, count]) => `${count} ${name}`).join(', ');
  const tied = votes.length > 1 && votes[0][1] === votes[1][1];
  return tied
    ? `The vote is tied at ${tally}, so the alphabet picks`
    : `The vote is ${tally}, so the answer is`;
}

/** Never rounds a part up to the whole, or down to nothing. */
function showShare(share: number): string {
  if (share > 0.999) return '>99.9%';
  return share < 0.001 ? '<0.1%' : formatNumber(share, '.1%');
}
