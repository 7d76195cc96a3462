import * as kit from 'honest-score/kit';
import type { choosing } from './experiment';
import { CLASSES, KS, PLANE } from './sizes';

const MAP = {
  description:
    'Lumps by radius and texture. Malignant ones lie mostly to the right, but the classes overlap. The shaded answers are patchy for a small k, and smooth for a large one.',
  x: { label: 'Radius of the nuclei', domain: PLANE.x },
  y: { label: 'Texture', domain: PLANE.y },
};
const CURVES = {
  description:
    'Accuracy against k. The training score starts perfect, and falls. The validation score starts lower, is highest for a middling k, and ends at the baseline.',
  x: { label: 'Voters, k', domain: [0.8, 380], log: true, ticks: [1, 10, 100], format: 'd' },
  y: { label: 'Accuracy', domain: [0.57, 1.04], ticks: [0.6, 0.8, 1], format: '.0%' },
} as const;

export default kit.sceneLab<typeof choosing>(({ values: { k }, result, bind, shows }) => {
  const { lumps, seen, unseen, best, onTest, baseline } = result;
  const place = KS.indexOf(k);
  const isMap = !shows('training');
  const [Radius, Texture] = [0, 1].map((column) => lumps.X.map((lump) => lump[column]));
  const kinds = lumps.y.map((group) => CLASSES[group]);
  const [Training, Validation] = [seen, unseen].map((all) => all.map((one) => kit.percent(one)));
  const scores = { Training: seen[place], Validation: shows('validation') && unseen[place] };

  return {
    title: 'How many voters?',
    ...(isMap ? MAP : CURVES),
    rows: () => (isMap ? { Radius, Texture, Diagnosis: kinds } : { k: KS, Training, Validation }),
    layers: {
      lumps: kit.classDots(lumps.X, kinds, CLASSES, { size: 'small' }),
      training: [
        kit.rule({ y: baseline }, { tone: 'context', dashed: true }),
        // Clear of the handle at each k where a step puts it.
        kit.label([16, baseline + 0.025], 'always “benign”', { side: 'right' }),
        kit.curve(KS, seen, { tone: 'context', bold: true, name: 'Training', at: k }),
      ],
      validation: kit.curve(KS, unseen, { tone: 'heldOut', bold: true, name: 'Validation', at: k }),
      k: kit.handle({ x: bind.k }),
      test: kit.dots([[KS[best], onTest]], { tone: 'ink', size: 'large', name: 'Test' }),
    },
    panels: { scores: <kit.Scores name={`Accuracy with k = ${k}`} scores={scores} /> },
    sentence:
      shows('test') &&
      `The winner, k = ${KS[best]}, scores ${kit.percent(unseen[best])} on validation and ${kit.percent(onTest)} on the test.`,
    onlyInSteps: ['regions', 'lumps'],
  };
});
