import * as kit from 'honest-score/kit';
import { mean, range } from 'honest-score/ml';
import type { contest } from './experiment';
import { FOLD, ROWS } from './rows';

const FIELD = {
  x: { label: 'Models tried', domain: [0.8, 260], log: true, ticks: [1, 10, 50, 200] },
  y: { label: 'Accuracy', domain: [0.2, 0.97], ticks: [0.3, 0.5, 0.7, 0.9], format: '.0%' },
} as const;
const ROUNDS = {
  x: { domain: [-30, ROWS], ticks: [] },
  y: { label: 'The same 80 rows', domain: [4.5, -0.5], ticks: [] },
} as const;

/** Round 1 keeps its place, and its four inner rounds hang below its training rows. */
const INNER = range(4).map((turn) => 1.6 + 0.6 * turn);
const strip = (from: number, to: number, y: number): number[] => [from, y - 0.22, to, y + 0.22];

export default kit.sceneLab<typeof contest>(({ values, result, bind, shows }) => {
  const [{ side, tried, seal }, { tests }] = [values, result];
  const isTest = range(ROWS).map((row) => tests[0].includes(row));
  const stop = bind.tried.setting.stops.findIndex((count) => count === tried);
  const { winner, best, sealed, rounds } = result.shown.searches[stop];
  const models = result.shown.scores.slice(0, tried).map((score, model) => [model + 1, score]);
  const [top, truth] = [best, sealed].map((score) => [winner + 1, score]);
  // The higher score has its label above, so that the two labels never meet.
  const hasFallen = seal === 'shut' || sealed <= best;
  // Further right, the handle would cross the labels.
  const across = Math.min(winner + 1, 85);
  const tag = (name: string, score: number, isAbove: boolean): kit.Marks =>
    kit.label([across, score + (isAbove ? 0.025 : -0.025)], `${name}: ${kit.percent(score, 0)}`, {
      side: isAbove ? 'above' : 'below',
    });
  const idle = tried === 1 && { caption: 'has nothing to choose', leaks: false };
  const step = { label: 'Pick the best model', for: bind.side, ...idle };
  const scores = {
    'Best score': result.best[stop],
    'Nested score': side === 'after' && result.nested[stop],
    'Sealed test': seal === 'open' && result.sealed[stop],
  };

  return {
    title: 'Find the best model',
    description: `Of ${tried} tried, model ${winner + 1} wins with ${kit.percent(best, 0)}. The five rounds use models ${rounds[side].map(({ model }) => model + 1).join(', ')}.`,
    rows: () => models.map(([Model, score]) => ({ Model, Accuracy: kit.percent(score) })),
    ...(shows('models') ? FIELD : ROUNDS),
    layers: {
      models: [
        kit.rule({ y: 0.5 }, { tone: 'context', dashed: true, name: 'Guessing' }),
        kit.dots(models, {
          tone: 'context',
          size: tried > 20 ? 'small' : 'large',
          name: 'A model',
        }),
      ],
      tried: kit.handle({ x: bind.tried }),
      winner: [
        kit.dots([top], { tone: 'ink', shape: 'ring', size: 'huge' }),
        tag('Best', best, hasFallen),
        seal === 'open' && [
          kit.lines([[top, truth]], { tone: 'wrong', bold: true }),
          kit.dots([truth], { tone: 'heldOut', size: 'huge' }),
          tag('Sealed', sealed, !hasFallen),
        ],
      ],
      rounds: [
        kit.foldStrips(tests, ROWS),
        rounds[side].map(({ model, score }, round) => [
          kit.label([0, round], `Model ${model + 1}`, { side: 'left' }),
          kit.label([tests[round][8], round], kit.percent(score, 0)),
        ]),
      ],
      inner: [
        kit.foldStrips(tests.slice(0, 1), ROWS),
        kit.label([0, 0], 'Round 1', { side: 'left' }),
        kit.label([48, 0.9], '↓ a contest on these rows only ↓'),
        kit.boxes(
          INNER.map((y) => strip(FOLD, ROWS, y)),
          { tone: 'context', faint: true },
        ),
        kit.boxes(
          INNER.map((y, i) => strip(FOLD * (i + 1), FOLD * (i + 2), y)),
          { tone: 'heldOut', faint: true, name: 'Validation' },
        ),
      ],
      picked: [
        kit.label([48, 4.1], `Its winner: model ${rounds.after[0].model + 1}`),
        kit.label([FOLD / 2, 0], kit.percent(rounds.after[0].score, 0)),
      ],
    },
    panels: { score: <kit.Scores name="Mean of 200 such tables" format=".0%" scores={scores} /> },
    sentence:
      !shows('score') &&
      shows('rounds') &&
      `The mean of these five rounds is ${kit.percent(mean(rounds[side].map(({ score }) => score)), 0)}.`,
    onlyInSteps: ['rounds', 'inner', 'picked'],
    controls: { side: <kit.SplitLine steps={[step]} isTest={isTest} /> },
  };
});
