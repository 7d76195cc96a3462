import { classDots, dots, handle, label, lines, rule, sceneLab } from 'honest-score/kit';
import { mean, range, take } from 'honest-score/ml';
import { useMemo } from 'preact/hooks';
import { FIRST_ROWS, gentooMasses, isDropped } from './cleaning';
import type { rules } from './experiment';
import { NO_MASS, pileUp, SORTS } from './piles';

const SPECIES = ['Adelie', 'Chinstrap', 'Gentoo'];
const TICKS = [3000, 4000, 5000, 6000].map((grams) => [grams, String(grams)] as const);

export default sceneLab<typeof rules>(({ values, result: birds, bind, shows }) => {
  const by = shows('species') ? 'species' : shows('sex') ? 'sex' : 'heap';
  const { floors, laneOf } = SORTS[by];
  const points = useMemo(() => pileUp(birds, by), [birds, by]);
  const isOut = birds.map((bird) => isDropped(bird, values.blanks, values.limit));
  const dropped = range(birds.length).filter((row) => isOut[row]);
  const kept = range(birds.length).filter((row) => !isOut[row]);
  const keptSpecies = kept.map((row) => birds[row].species);
  const losses = Object.keys(floors).flatMap((lane) => {
    const count = dropped.filter((row) => laneOf(birds[row]) === lane).length;
    return count > 0 ? `${count} ${lane}` : [];
  });
  const loss = `We drop ${(by === 'heap' ? dropped.length : losses.join(', ')) || 'none'}.`;
  const lanes = Object.entries(floors).map(([lane, y]) => [
    rule({ y }, { tone: 'context', faint: true }),
    label([-Infinity, y + 7], lane, { side: 'right' }),
  ]);
  const first = birds.slice(0, FIRST_ROWS).map(({ mass }, row) => {
    const at = [mass ?? NO_MASS, 43 - 9 * row];
    const text = `Row ${row + 1}: ${mass === null ? 'blank' : `${mass} g`}`;
    return [dots([at], { group: 0 }), label(at, text, { side: 'right' })];
  });
  const means = [birds, take(birds, kept)].map(gentooMasses).map((masses, i) => {
    if (masses.length === 0) return false;
    const [x, isBefore] = [mean(masses), i === 0];
    const text = `${isBefore ? 'mean before' : 'after'}: ${Math.round(x)}`;
    return [
      lines([[0, 14].map((y) => [x, y])], { dashed: isBefore, bold: true }),
      label([x, 13], text, { side: isBefore ? 'right' : 'left' }),
    ];
  });

  return {
    title: 'Who drops out?',
    description:
      'The birds are piled by body mass, with a cross for each one that is dropped. Gentoos are much the heaviest, and the heaviest of all are male.',
    rows: () =>
      birds.map(({ species, mass, sex }, row) => ({
        Species: species,
        'Mass (g)': mass ?? 'blank',
        Sex: sex?.toLowerCase() ?? 'blank',
        Kept: isOut[row] ? 'no' : 'yes',
      })),
    x: { label: 'Body mass (g)', domain: [2150, 6550], names: [[NO_MASS, 'blank'], ...TICKS] },
    y: { domain: [0, 49], ticks: [] },
    layers: {
      first,
      species: lanes,
      sex: lanes,
      birds: classDots(take(points, kept), keptSpecies, SPECIES, { size: 'small' }),
      dropped: dots(take(points, dropped), { tone: 'wrong', name: 'Dropped' }),
      means,
      limit: handle({ x: bind.limit }),
    },
    sentence: shows('dropped') && `We keep ${kept.length} of ${birds.length} birds. ${loss}`,
    onlyInSteps: ['first', 'sex'],
  };
});
