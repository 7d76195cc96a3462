import { placesInPiles, type Point } from 'honest-score/kit';
import type { Bird } from './cleaning';

/** Where along the axis, in grams, the birds with no mass stand. */
export const NO_MASS = 2350;
const PILE_WIDTH = 100;

/** The ways to sort the birds: the height at which each lane starts, and the height of a bird. */
export const SORTS = {
  heap: { floors: { birds: 0 }, rise: 1.6, laneOf: () => 'birds' },
  species: {
    floors: { Adelie: 31, Chinstrap: 16, Gentoo: 0 },
    rise: 1,
    laneOf: (bird: Bird) => bird.species,
  },
  sex: {
    floors: { female: 28, male: 10, 'sex blank': 0 },
    rise: 1,
    laneOf: (bird: Bird) => bird.sex?.toLowerCase() ?? 'sex blank',
  },
};

export function pileUp(birds: readonly Bird[], by: keyof typeof SORTS): Point[] {
  const floors: Record<string, number> = SORTS[by].floors;
  // Rounding up keeps a whole pile on one side of the limit.
  const across = birds.map(({ mass }) =>
    mass === null ? NO_MASS : (Math.ceil(mass / PILE_WIDTH) - 0.5) * PILE_WIDTH,
  );
  const lanes = birds.map(SORTS[by].laneOf);
  const places = placesInPiles(across.map((x, row) => `${x} ${lanes[row]}`));
  return across.map((x, row) => [x, floors[lanes[row]] + SORTS[by].rise * places[row]]);
}
