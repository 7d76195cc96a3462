import { dots, formatNumber, handle, label, lines, sceneLab, type Point } from 'honest-score/kit';
import { mean, range } from 'honest-score/ml';
import type { line } from './line';

const LINE_AXES = {
  x: { label: 'Colour intensity (higher is darker)', domain: [0.7, 13.3] },
  y: { label: 'Alcohol', domain: [10.7, 16.3], ticks: [11, 13, 15] },
} as const;
const LOSS_AXES = {
  x: { label: 'Weight', domain: [-0.32, 0.7], ticks: [-0.2, 0, 0.2, 0.4, 0.6] },
  y: { label: 'Loss', domain: [0, 1], ticks: [0, 0.5, 1] },
} as const;

export default sceneLab<typeof line>(({ values, result: { colour, alcohol }, bind, shows }) => {
  const { weight, rate, picture } = values;
  const middle = [mean(colour), mean(alcohol)];
  const predict = (w: number, x: number): number => middle[1] + w * (x - middle[0]);
  const missesOf = (w: number): number[] => colour.map((x, row) => predict(w, x) - alcohol[row]);
  const lossOf = (w: number): number => mean(missesOf(w).map((miss) => miss ** 2)) / 2;
  const slopeOf = (w: number): number =>
    mean(missesOf(w).map((miss, row) => miss * (colour[row] - middle[0])));
  const lineOf = (w: number): Point[] => [1, 13].map((x) => [x, predict(w, x)]);
  const walked = [weight];
  for (const i of range(shows('repeat') ? 8 : 1))
    walked.push(walked[i] - rate * slopeOf(walked[i]));
  const last = walked[walked.length - 1];

  const onCurve = (w: number): Point => [w, lossOf(w)];
  const path = walked.map(onCurve).filter(([, loss]) => loss < 1);
  const end = path[path.length - 1];
  // The step that leaves the picture is drawn only as far as the top.
  const beyond = walked.slice(path.length, path.length + 1).map(onCurve);
  const leaving = beyond.map((to) => {
    const share = Math.min(0.85, (1 - end[1]) / (to[1] - end[1]));
    return [end, end.map((from, i) => from + share * (to[i] - from))];
  });
  const curve = range(51).map((i) => onCurve(-0.32 + 0.0204 * i));
  const tangent = [-0.1, 0.1].map((by) => [weight + by, lossOf(weight) + by * slopeOf(weight)]);
  const wines = colour.map((x, row) => [x, alcohol[row]]);
  const misses = wines.map(([x, y]) => [y, predict(weight, x)].map((end) => [x, end]));
  const lineLayers = {
    misses: lines(misses, { tone: 'wrong', faint: true, name: 'Miss' }),
    wines: dots(wines, { tone: 'context', size: 'small', name: 'Wine' }),
    swing: [
      lines(walked.map(lineOf), { faint: true }),
      lines([lineOf(last)], { bold: true }),
      label([12, predict(weight, 13) - 0.1], 'start', { side: 'below' }),
      label([12, predict(last, 13) + 0.1], 'step 8', { side: 'above' }),
    ],
    line: [lines([lineOf(weight)], { bold: true }), dots([middle], { size: 'large' })],
  };
  const lossLayers = {
    curve: lines([curve], { tone: 'context', bold: true }),
    slope: lines([tangent], { bold: true, name: 'Slope' }),
    step: [lines([path]), lines(leaving, { dashed: true }), dots(path, { name: 'Step' })],
    dot: [dots([path[0]], { size: 'large' }), handle({ x: bind.weight })],
    last: label([end[0], end[1] - 0.04], `after ${path.length - 1}`, { side: 'below' }),
  };
  const [loss, slope] = [formatNumber(lossOf(weight), '.3f'), formatNumber(slopeOf(weight), '.2f')];
  const size = Math.abs(slopeOf(weight));
  const after = shows('repeat')
    ? `After 8 steps, it is ${lossOf(last).toFixed(3)}.`
    : `The step is ${size.toFixed(2)} × ${rate}, or about ${(size * rate).toFixed(2)}.`;
  const more = shows('step') ? after : shows('slope') ? `The slope is ${slope}.` : '';

  return {
    title: 'Find one weight',
    description: 'A line through the wines, or its loss at every weight, which forms a bowl.',
    rows: () =>
      walked.map((w, Step) => ({ Step, Weight: w.toFixed(3), Loss: lossOf(w).toFixed(3) })),
    ...(picture === 'line' ? LINE_AXES : LOSS_AXES),
    layers: picture === 'line' ? lineLayers : lossLayers,
    panels: { loss: null, repeat: null },
    sentence: shows('loss') && `The loss is ${loss}. ${more}`,
    onlyInSteps: [picture === 'line' ? 'swing' : 'slope'],
  };
});
