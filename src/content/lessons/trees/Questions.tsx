import { Chart, COLOURS, type PictureProps } from 'honest-score/kit';
import type { JSX } from 'preact';
import type { growing } from './experiment';

const WORDS = { name: 'A decision tree', description: 'Two questions lead to each answer.' };
const HALO = { fill: COLOURS.ink, stroke: COLOURS.paper, strokeWidth: 9, fontSize: 13 };

export default function Questions({ result }: PictureProps<typeof growing>): JSX.Element {
  const [nodes, branches] = [result.nodes, result.nodes.slice(1)];
  return (
    <Chart
      {...{ ...WORDS, dependsOn: [] }}
      table={() => ({ columns: ['After', 'Comes'], rows: nodes.map((n) => [n.answer, n.text]) })}
      draw={(Plot) => ({
        ...{ height: 210, x: { axis: null, domain: [-1, 1] }, y: { axis: null, inset: 16 } },
        marks: [
          Plot.link(branches, { x1: 'from', y1: (n) => n.y + 1, x2: 'x', y2: 'y' }),
          Plot.text(branches, {
            ...HALO,
            x: (n) => (n.x + n.from) / 2,
            y: (n) => n.y + 0.5,
            text: 'answer',
          }),
          Plot.text(nodes, { ...HALO, x: 'x', y: 'y', text: 'text', fontWeight: 600 }),
        ],
      })}
    />
  );
}
