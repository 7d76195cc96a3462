import { dots, handle, label, lines, sceneLab, Scores, spread, type Point } from 'honest-score/kit';
import { mean } from 'honest-score/ml';
import type { flippers } from './flippers';

const BLANK = { group: 1, name: 'Blank' };

/** The least-squares line. It is refitted at each move of a drag. */
function lineThrough(points: Point[]): (length: number) => number {
  const [x0, y0] = [0, 1].map((j) => mean(points.map((point) => point[j])));
  const together = mean(points.map(([x, y]) => (x - x0) * (y - y0)));
  const slope = together / mean(points.map(([x]) => (x - x0) ** 2));
  return (length) => y0 + slope * (length - x0);
}

export default sceneLab<typeof flippers>(({ values, result, bind, shows }) => {
  const { who, method, guess } = values;
  const { isBlank, fill, mark } = result[who];
  const birds = result.lengths.map((length, row) => [length, result.masses[row]]);
  const [measured, lost] = [false, true].map((blank) =>
    birds.filter((_, row) => isBlank[row] === blank),
  );
  // The handle moves in whole millimetres, and must be able to start at the mean.
  const usual = Math.round(mean(measured.map(([x]) => x)));
  const filler = shows('score') || !shows('guess') ? usual : guess;
  const filled = shows('filled') ? lost.map(([, mass]) => [filler, mass]) : lost;
  // An indicator frees the line from the filled birds, and gives them their own mean.
  const line = lineThrough(method === 'mark' ? measured : [...measured, ...filled]);
  const truth = mean(lost.map(([, mass]) => mass));
  const answer = [filler, method === 'mark' ? truth : line(filler)];
  const drawn = filled.map(([x, y], i) => [x + (shows('filled') ? 0.6 * spread(i) : 0), y]);
  const scores = { 'No blanks': result.complete, Fill: fill, 'Fill and mark': mark };
  const said = `The triangles’ true mean mass is ${truth.toFixed(0)} g. The model says ${answer[1].toFixed(0)} g.`;
  return {
    title: 'Who is missing?',
    description: `Mass against flipper length. Filled birds stand in one column. ${said}`,
    rows: () => birds.map(([x, Mass], row) => ({ Flipper: isBlank[row] ? 'Blank' : x, Mass })),
    x: { label: 'Flipper length (mm)', domain: [168, 234] },
    y: { label: 'Mass (g)', domain: [2200, 6500] },
    layers: {
      birds: [
        dots(measured, { tone: 'context', size: 'small', name: 'Measured' }),
        dots(drawn, { size: 'small', ...(shows('lost') ? BLANK : { tone: 'context' }) }),
      ],
      line: lines([[172, 230].map((x) => [x, line(x)])], { bold: true }),
      filled: [
        dots([answer], { shape: 'ring', size: 'large' }),
        label([filler - 2, answer[1] + 250], 'Answer for a blank', { side: 'left' }),
      ],
      guess: !shows('score') && handle({ x: bind.guess }),
    },
    panels: {
      lost: null,
      score: (
        <Scores
          name="R² on test birds"
          format=".3f"
          current={bind.method.setting.options[method]}
          scores={scores}
        />
      ),
    },
    sentence: shows('filled') && !shows('score') && said,
    controls: { guess: false },
  };
});
