import * as kit from 'honest-score/kit';
import { mean, range } from 'honest-score/ml';
import type { contest } from './experiment';
import { ROWS } from './rows';

const FIELD = {
  x: { label: 'Models tried', domain: [0.8, 260], log: true, ticks: [1, 10, 50, 200] },
  y: { label: 'Accuracy', domain: [0.2, 0.97], ticks: [0.3, 0.5, 0.7, 0.9], format: '.0%' },
} as const;
const ROUNDS = {
  x: { domain: [-30, ROWS], ticks: [] },
  y: { label: 'Five rounds, on the same 80 rows', domain: [4.5, -0.5], ticks: [] },
} as const;

export default kit.sceneLab<typeof contest>(
  ({ values: { side, tried, seal }, result, bind, shows }) => {
    const { tests } = result;
    const isTest = range(ROWS).map((row) => tests[0].includes(row));
    const stop = bind.tried.setting.stops.findIndex((count) => count === tried);
    const { winner, best, sealed, rounds } = result.first.searches[stop];
    const models = result.first.scores.slice(0, tried).map((score, model) => [model + 1, score]);
    const [top, truth] = [best, sealed].map((score) => [winner + 1, score]);
    // The higher score has its label above, so that the two labels never meet.
    const hasFallen = seal === 'shut' || sealed <= best;
    const tag = (name: string, score: number, isAbove: boolean): kit.Marks =>
      kit.label(
        [winner + 1, score + (isAbove ? 0.025 : -0.025)],
        `${name}: ${kit.percent(score, 0)}`,
        {
          side: isAbove ? 'above' : 'below',
        },
      );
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
          // The inner folds lie where the other rounds' test folds do.
          side === 'after' &&
            tests.slice(1).map(([x]) => kit.rule({ x }, { tone: 'paper', bold: true })),
          rounds[side].map(({ model, score }, round) => [
            kit.label([0, round], `Model ${model + 1}`, { side: 'left' }),
            kit.label([tests[round][8], round], kit.percent(score, 0)),
          ]),
        ],
      },
      panels: { score: <kit.Scores name="Mean of 200 such tables" format=".0%" scores={scores} /> },
      sentence:
        !shows('score') &&
        shows('rounds') &&
        `The mean of these five rounds is ${kit.percent(mean(rounds[side].map(({ score }) => score)), 0)}.`,
      onlyInSteps: ['rounds'],
      controls: { side: <kit.SplitLine steps={[step]} isTest={isTest} /> },
    };
  },
);
