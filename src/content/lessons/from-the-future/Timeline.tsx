import { boxes, formatNumber, handle, label, sceneLab, Scores } from 'honest-score/kit';
import { pluck, range } from 'honest-score/ml';
import type { moments } from './experiment';
import { BILL, CALL, STAGES } from './stages';

const [WIDEST, BOTTOM] = [0.55, BILL + 0.2];
const AXIS = { label: 'Average precision', ticks: [0, 0.2, 0.4] };
const UNKNOWN = { tone: 'context', faint: true, name: 'Not yet known' } as const;
const VERDICTS = [
  'Too early: there has been no strike yet.',
  'A little early: the crew has more to tell.',
  'The right moment: there is time to send engineers.',
  'Too late: the engineers already know the answer.',
  'Far too late: the aircraft has been repaired.',
];

export default sceneLab<typeof moments>(({ values: { moment }, result, bind, shows }) => {
  const [names, captions] = [pluck(STAGES, 'name'), pluck(STAGES, 'caption')];
  const { plan, strike, call, bill, inUse } = result;
  const [, cost, time, phase, speed, size] = result.example;
  const dollars = formatNumber(Number(cost), ',d');
  const cells = [time, `${phase}, ${speed} knots`, size, 'Yes', `$${dollars}`];
  // The check brings the target but no feature, so it has no model of its own.
  const scores = [plan.mean, strike.mean, call.mean, NaN, bill.mean];
  const texts = scores.map((score) => (Number.isNaN(score) ? '' : formatNumber(score, '.2f')));
  const known = range(moment).filter((stage) => texts[stage]);

  return {
    title: 'When is each column known?',
    description:
      'Five stages of a report, from the flight plan down to the invoice, with the score of a model that uses all that is known by then. The best score needs the invoice, which comes after the target.',
    rows: () => ({ Stage: names, 'Becomes known': captions, 'Average precision': texts }),
    x: { domain: [0, WIDEST], ...(shows('scores') ? AXIS : { ticks: [] }) },
    // Time runs down the page. A stage lies between two whole numbers, and the handle stops under it.
    y: { domain: [BOTTOM, 0], names: names.map((name, i) => [i + 0.45, name]) },
    layers: {
      moment: [boxes([[0, moment, WIDEST, BOTTOM]], UNKNOWN), handle({ y: bind.moment })],
      columns: captions.map((caption, i) =>
        label([0, i + (shows('scores') && !texts[i] ? 0.45 : 0.27)], caption, { side: 'right' }),
      ),
      example: cells.map((cell, i) => [
        boxes([[0, i + 0.5, 0.6 * WIDEST, i + 0.88]], { tone: 'heldOut', faint: true }),
        label([0.3 * WIDEST, i + 0.69], String(cell)),
      ]),
      scores: known.map((i) => [
        boxes([[0, i + 0.52, scores[i], i + 0.82]], i < CALL ? { group: 0 } : { tone: 'wrong' }),
        label([scores[i], i + 0.67], texts[i], { side: 'right' }),
      ]),
    },
    panels: {
      verdict: null,
      use: (
        <Scores
          name="The model with the repair cost"
          format=".2f"
          domain={[0, WIDEST]}
          current="At the call"
          scores={{ 'In the test': bill, 'At the call': inUse }}
        />
      ),
    },
    onlyInSteps: ['example', 'use'],
    sentence: shows('verdict') && VERDICTS[moment - 1],
  };
});
