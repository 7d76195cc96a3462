import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tableOf } from '../../src/components/charts/table-of';
import {
  alike,
  byKey,
  choice,
  curve,
  definePart,
  isInside,
  NumberTable,
  partWhere,
  repeatPart,
  slider,
  stops,
} from '../../src/kit';
import { requireScene } from '../../src/components/story/scene-view';
import { keepEqual } from '../../src/lib/experiment/keep-equal';
import { outcomeOf } from '../../src/lib/experiment/run';
import * as ml from '../../src/lib/ml';

test('the setting functions give the objects that an author can write by hand', () => {
  expect([
    slider('Mass', 5, { min: 1, max: 9, unit: 'g' }),
    stops('Rows', 10, [10, 100]),
    choice('Units', 'b', { a: 'A', b: 'B' }),
  ]).toStrictEqual([
    { type: 'number', label: 'Mass', min: 1, max: 9, step: 1, unit: 'g', default: 5 },
    { type: 'stops', label: 'Rows', stops: [10, 100], default: 10 },
    { type: 'choice', label: 'Units', options: { a: 'A', b: 'B' }, default: 'b' },
  ]);
});

test('alike shares a format, a unit and other fields, and a figure’s own settings win', () => {
  const shared = { seeds: '0 to 9', settings: { k: 1 } };
  const common = { format: '.1f', unit: 'g per mm', seeds: '0 to 9' };
  expect(alike('.1f g per mm', shared, { a: [1, 'A.'], b: [2, 'B.', null] })).toEqual({
    a: { ...common, value: 1, how: 'A.', settings: { k: 1 } },
    b: { ...common, value: 2, how: 'B.', settings: null },
  });
  expect(alike('d', { a: [1, 'A.'] })).toEqual({ a: { value: 1, how: 'A.', format: 'd' } });
});

test('a repeated part has other defaults and its own figures, and leaves the first alone', () => {
  const first = definePart({
    settings: { k: slider('k', 5, { min: 1, max: 20 }) },
    run: ({ settings }) => 2 * settings.k,
    claims: () => ({ own: { statement: 'It is the first’s.', holds: true } }),
  });
  const figures = (twice) => alike('d', { twice: [twice, 'Twice k.'] });
  const again = repeatPart(first, { at: { k: 15 }, figures });
  expect([first.settings.k.default, again.settings.k.default]).toEqual([5, 15]);
  const outcome = outcomeOf(again, again.run({ settings: { k: 15 } }));
  expect([outcome.figures.twice.text, outcome.claims]).toEqual(['30', {}]);
  expect(() => repeatPart(first, { at: { kk: 1 } })).toThrow(
    'repeatPart cannot change "kk". The part’s settings are: k.',
  );
});

test('a figure from one split shows no spread', () => {
  const figures = (folds) =>
    alike('.1%', { score: [ml.scoreFrom(folds, 9, 'Splits'), 'A score.'] });
  expect(
    [[0.5], [0.5, 1]].map((folds) => outcomeOf({ figures }, folds).figures.score.folds),
  ).toEqual([undefined, [0.5, 1]]);
});

test('a data table is the same from rows and from columns', () => {
  const table = {
    columns: ['a', 'b'],
    rows: [
      ['1', 'x'],
      [0.33333, ''],
    ],
  };
  expect(
    tableOf([
      { a: 1, b: 'x' },
      { a: 1 / 3, b: null },
    ]),
  ).toEqual(table);
  expect(tableOf({ a: [1, 1 / 3], b: ['x', null] })).toEqual(table);
  expect([tableOf([]), tableOf({})]).toEqual(Array(2).fill({ columns: [], rows: [] }));
});

test('a curve stops with its xs, and marks one of them', () => {
  const [line, dot] = curve([1, 2], [10, 20, 30], { at: 2, name: 'Score' });
  expect([line.parts, line.name]).toEqual([
    [
      [
        [1, 10],
        [2, 20],
      ],
    ],
    'Score',
  ]);
  expect([dot.parts, dot.name]).toEqual([[[[2, 20]]], undefined]);
});

test('the helpers for lists', () => {
  expect([ml.argmax([1, 3, 3]), ml.argsort([3, 1, 3, 0]), ml.cumsum([1, 2, 3])]).toEqual([
    1,
    [3, 1, 0, 2],
    [1, 3, 6],
  ]);
  expect(ml.pluck([{ a: 1 }, { a: 2 }], 'a')).toEqual([1, 2]);
  expect(byKey(['a', 'bb'], (key) => key.length)).toEqual({ a: 1, bb: 2 });
  const plane = { x: [0, 1], y: [5, 6] };
  expect(
    [
      [1, 5],
      [1.1, 5],
      [0, 4],
    ].map((point) => isInside(plane, point)),
  ).toEqual([true, false, false]);
});

test('scoreSplits and splitExamples use the splits that they are given', () => {
  const y = ml.range(7);
  const score = ml.scoreSplits(ml.kFold({ nSplits: 3 }), y, ({ test }) => ml.sum(test));
  expect([score.folds, score.mean, score.rowCount]).toEqual([[3, 7, 11], 7, 7]);
  // scikit-learn: train_test_split(range(7), test_size=2, random_state=0).
  const [train, test] = ml.splitExamples({ X: y.map((one) => [-one]), y }, { testSize: 2 });
  expect([train.y, test]).toEqual([[1, 3, 0, 5, 4], { X: [[-6], [-2]], y: [6, 2] }]);
});

test('keepEqual changes no value, and keeps the old object wherever nothing changed', () => {
  const copy = (value) => JSON.parse(JSON.stringify(value));
  const small = fc
    .letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(0, 1, 'a', null),
        fc.array(tie('value'), { maxLength: 2 }),
        fc.dictionary(fc.constantFrom('0', '1', 'a', 'b'), tie('value'), { maxKeys: 2 }),
      ),
    }))
    .value.map(copy);
  fc.assert(
    fc.property(small, small, (old, next) => {
      const kept = keepEqual({ same: old, other: old }, { same: copy(old), other: copy(next) });
      expect(JSON.stringify(kept.other)).toBe(JSON.stringify(next));
      expect(kept.same).toBe(old);
    }),
    { seed: 1, numRuns: 500 },
  );
});

const part = definePart({ settings: { k: stops('k', 1, [1, 3]) }, run: () => 0 });
const axis = { domain: [0, 1] };
const scene = { title: 'T', description: 'D', x: axis, y: axis, rows: () => [], layers: {} };
const table = (rows) => NumberTable({ columns: ['A', 'B'], rows });
const ORDER = 'Give a label, then the start, then what is allowed, as in';

test.each([
  [() => slider('k', { min: 1, max: 9 }, 5), `${ORDER} slider(`],
  [() => stops('k', [1, 3], 1), `${ORDER} stops(`],
  [() => stops('k', [1, 3]), `${ORDER} stops(`],
  [() => choice('Unit', { g: 'Grams' }), `${ORDER} choice(`],
  [() => alike({ a: [1, 'A.'] }), 'alike needs a format first'],
  [() => alike('.0fg', { a: [1, 'A.'] }), 'A unit may follow after a space'],
  [() => alike('d', { a: ['A.', 1] }), `write "a" as [value, 'What it is.']`],
  [() => alike('d', { a: [1, 'A.'] }, { rowCount: 2 }), 'shared fields go before the figures'],
  [() => repeatPart(part, {}), 'needs the settings to change'],
  [() => repeatPart(part, { at: { k: 2 } }), 'cannot set "k" to 2'],
  [() => byKey(String, ['a']), 'with the keys first'],
  [() => ml.scoreSplits(ml.kFold(), () => 1), 'Write scoreSplits(cv, y,'],
  [() => ml.scoreSplits(ml.kFold(), ml.range(5), () => {}), 'must return a number'],
  [() => table([['a']]), 'Each row of a NumberTable needs'],
  [() => table([['a', { mean: 1 }]]), 'use its .mean'],
  [() => requireScene({ ...scene, rows: () => ({ a: [1], b: [] }) }, []), 'have 1, 0 values'],
  [() => requireScene({ ...scene, layers: { a: curve([1, 2], [1]) } }, []), 'a y for each x'],
])('a slip gets a remedy: %s', (slip, remedy) => expect(slip).toThrow(remedy));

test('the two sides of a straight border share a square between them', () => {
  // prettier-ignore
  const square = [[0, 0], [1, 0], [1, 1], [0, 1]];
  const areaOf = (corners) =>
    ml.sum(corners.map(([x, y], i) => x * corners.at(i - 1)[1] - y * corners.at(i - 1)[0])) / -2;
  expect(areaOf(partWhere(square, ([x, y]) => 0.5 - x - y))).toBeCloseTo(1 / 8, 12);
  const whole = fc.integer({ min: -9, max: 9 });
  fc.assert(
    fc.property(whole, whole.filter(Boolean), whole, (a, b, c) => {
      const height = ([x, y]) => a * x + b * y + c / 2;
      const [above, below] = [1, -1].map((sign) =>
        partWhere(square, (point) => sign * height(point)),
      );
      expect(areaOf(above) + areaOf(below)).toBeCloseTo(1, 12);
      for (const corner of above) expect(height(corner)).toBeGreaterThan(-1e-12);
    }),
    { seed: 0 },
  );
});
