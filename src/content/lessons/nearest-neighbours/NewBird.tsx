import { classDots, handle, label, lines, sceneLab, Scores } from 'honest-score/kit';
import { argsort, mean, pluck, sortedUnique, sum, take } from 'honest-score/ml';
import { useMemo } from 'preact/hooks';
import { BILL, MASS, measure, PLANE, UNITS } from './birds';
import type { neighbours } from './experiment';

const VOTER = { size: 'large', named: false } as const;
const SHADING = {
  grams: 'In grams the shading is a stack of thin level stripes: it follows mass and little else.',
  kilograms: 'In kilograms mass hardly counts, and the borders run mostly upright.',
  standard: 'Standardised, every measurement counts, and the shading forms broad regions.',
};

export default sceneLab<typeof neighbours>(({ values, result, bind, shows }) => {
  const { k, units, used, bill, depth, flipper, mass } = values;
  const { birds, species, sds, scores } = result;
  const seen = measure(units, used, sds);
  const names = useMemo(() => sortedUnique(species), [species]);
  const points = useMemo(() => birds.map((bird) => [bird[BILL], bird[MASS]]), [birds]);
  const known = useMemo(() => birds.map(seen), [birds, units, used]);
  const own = seen([bill, depth, flipper, mass]);
  const distances = known.map((bird) => bird.reduce((all, at, i) => all + (at - own[i]) ** 2, 0));
  const voters = argsort(distances).slice(0, k);
  const counts = names.map((name) => voters.filter((row) => species[row] === name).length);
  const ranked = argsort(counts.map((count) => -count)).filter((kind) => counts[kind] > 0);
  const votes = ranked.map((kind) => `${counts[kind]} ${names[kind]}`).join(', ');
  const isTie = counts[ranked[0]] === counts[ranked[1]];
  const billShare = sum(known.map((bird) => (bird[0] - own[0]) ** 2)) / sum(distances);
  const shares = { 'Bill length': billShare, 'Body mass': 1 - billShare };
  const [x, y] = useMemo(() => [0, 1].map((i) => mean(pluck(points, i))), [points]);
  const [across, up] = [sds[BILL], sds[MASS]];
  const faint = shows('voters') && !shows('regions');
  const perUnit = units === 'kilograms' ? 1000 : 1;
  const { grams, kilograms, standard } = scores[used];
  const bars = { Grams: grams, Kilograms: kilograms, Standardised: standard };

  return {
    title: 'Which species is the new bird?',
    description: `The penguins by bill length and body mass. Adelies are light with short bills, Chinstraps light with long bills, and Gentoos heavy. Lines join the new bird to its voters. ${SHADING[units]}`,
    rows: () => ({ Species: species, 'Bill (mm)': pluck(points, 0), 'Mass (g)': pluck(points, 1) }),
    x: { label: 'Bill length (mm)', domain: PLANE.x, ticks: 6 },
    y: {
      label: `Body mass (${perUnit > 1 ? 'kg' : 'g'})`,
      domain: PLANE.y,
      names: [3000, 4000, 5000, 6000].map((at) => [at, String(at / perUnit).padStart(4)]),
    },
    layers: {
      birds: classDots(points, species, names, { size: 'small', faint }),
      spread: [
        // prettier-ignore
        lines([[[x - across, y], [x + across, y]], [[x, y - up], [x, y + up]]], { bold: true }),
        label([x + across, y], '1 SD of bill', { side: 'right' }),
        label([x, y + up], '1 SD of mass', { side: 'above' }),
      ],
      voters: [
        lines(voters.map((row) => [[bill, mass], points[row]])),
        classDots(take(points, voters), take(species, voters), names, VOTER),
      ],
      bird: handle({ x: bind.bill, y: bind.mass, label: 'New bird' }),
    },
    panels: {
      shares: <Scores name="How much each counts in the distance" format=".2%" scores={shares} />,
      score: (
        <Scores
          name="Accuracy on birds that it has not seen"
          current={UNITS[units]}
          scores={bars}
        />
      ),
    },
    sentence: shows('voters') && !(shows('shares') && !shows('score')) && (
      <>
        The vote is {votes}, so {isTie ? 'the tie goes to the first in A–Z:' : 'the answer is'}{' '}
        <b>{names[ranked[0]]}</b>.
      </>
    ),
    controls: used === 'two' ? { depth: false, flipper: false } : {},
    onlyInSteps: ['spread', 'shares'],
  };
});
