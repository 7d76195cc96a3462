import { alike, choice, defineExperiment, definePart, slider } from 'honest-score/kit';
import { mean, range, sum } from 'honest-score/ml';
import { BLANK_RULES, FIRST_ROWS, gentooMasses, isDropped, type Bird } from './cleaning';

const LIMITED = { blanks: 'none', limit: 5000 } as const;
const isHeavy = (bird: Bird): boolean => isDropped(bird, LIMITED.blanks, LIMITED.limit);
const isMale = ({ sex }: Bird): boolean => sex === 'MALE';

export const table = definePart({
  data: ['penguins'],
  run({ data: { penguins } }) {
    const { columns, rowCount } = penguins;
    const measurements = columns.filter(({ type }) => type === 'number').map(({ name }) => name);
    return {
      headings: columns.map(({ label, unit }) => (unit ? `${label} (${unit})` : label)),
      firstRows: range(FIRST_ROWS).map((row) => columns.map(({ values }) => values[row])),
      rowCount,
      blanks: sum(columns.map(({ values }) => values.filter((value) => value === null).length)),
      measured: penguins.dropMissing(measurements).rowCount,
      complete: penguins.dropMissing().rowCount,
    };
  },
  figures: ({ headings, rowCount, blanks, measured, complete }) =>
    alike('d', {
      inFile: [rowCount, 'The rows in the file.'],
      columns: [headings.length, 'The columns in the file.'],
      blanks: [blanks, 'The cells with nothing in them.'],
      measured: [measured, 'The birds that have all four measurements.'],
      unmeasured: [rowCount - measured, 'The birds that lack a measurement.'],
      complete: [complete, 'The birds that have a value in every column.'],
      incomplete: [rowCount - complete, 'The birds that have a blank in any column.'],
      onlySex: [measured - complete, 'The birds whose only blank is their sex.'],
    }),
});

export const rules = definePart({
  data: ['penguins'],
  view: {
    blanks: choice('Drop if blank', 'any', BLANK_RULES),
    limit: slider('Mass limit', 6400, { min: 2600, max: 6400, step: 100, unit: 'g' }),
  },
  run: ({ data: { penguins } }) =>
    penguins
      .select(['species', 'body_mass_g', 'sex'])
      .rows.map(([species, mass, sex]) => ({ species, mass, sex }) as Bird),
  figures(birds) {
    const heavy = birds.filter(isHeavy);
    const light = gentooMasses(birds.filter((bird) => !isHeavy(bird)));
    const complete = gentooMasses(birds.filter((bird) => !isDropped(bird, 'any')));
    return {
      ...alike(
        'd',
        { settings: LIMITED },
        {
          heavy: [heavy.length, 'The birds over the limit.'],
          heavyMales: [heavy.filter(isMale).length, 'The males over the limit.'],
        },
      ),
      ...alike('d g', {
        gentooMass: [mean(gentooMasses(birds)), 'The mean mass of all weighed Gentoos.', null],
        gentooMassComplete: [mean(complete), 'The mean mass of the Gentoos that have no blank.'],
        gentooMassLimited: [mean(light), 'The mean mass of the Gentoos that are kept.', LIMITED],
      }),
    };
  },
  claims(birds) {
    const heavy = birds.filter(isHeavy);
    return {
      heavyAreGentoos: {
        statement: `Every bird over ${LIMITED.limit} g is a Gentoo, and over nine in ten are male.`,
        holds:
          gentooMasses(heavy).length === heavy.length && mean(heavy.map(isMale).map(Number)) > 0.9,
      },
    };
  },
});

export default defineExperiment({ table, rules });
