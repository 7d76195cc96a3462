import type { ComponentChildren } from 'preact';
import type { Axis } from '../../lib/experiment/axis';
import type { Data } from '../charts/table-of';
import { flatMarks, type Marks } from '../scene/marks';

/** All that a lab shows, for its values and its result. */
export interface SceneView {
  readonly title: string;
  /** What the picture shows, for a reader who cannot see it. */
  readonly description: string;
  /** The data, for the table under the lab. A browser asks for it only when that is open. */
  readonly rows: () => Data;
  readonly x: Axis;
  readonly y: Axis;
  /** Marks by the name of their layer, from the bottom up. */
  readonly layers: Readonly<Record<string, Marks>>;
  /** Layers that stand under the picture, such as `Scores`. */
  readonly panels?: Readonly<Record<string, ComponentChildren>>;
  /** What happened, in two lines of a phone. */
  readonly sentence?: ComponentChildren;
  /** A setting's own control, in place of the usual one. `false` gives it none. */
  readonly controls?: Readonly<Record<string, ComponentChildren>>;
  /** The layers that free play leaves out. */
  readonly onlyInSteps?: readonly string[];
}

const REMEDIES = {
  title: 'Give the lab a short title.',
  description: 'Add a description that tells a reader who cannot see the picture what it shows.',
  rows: 'Give it its data, for the table under it: rows: () => [{ … }].',
  x: 'Add x: { label, domain: [low, high] }.',
  y: 'Add y: { label, domain: [low, high] }.',
  layers: 'Add layers: { name: dots([…]) }.',
} as const;

/** Refuses a scene that some readers could not use, and a step that names a layer which it lacks. The build's checks add the line. */
export function requireScene(
  view: Partial<SceneView>,
  named: readonly string[],
  hasRegions: boolean,
): void {
  for (const [lacks, remedy] of Object.entries(REMEDIES))
    if (String(view[lacks as keyof typeof REMEDIES] ?? '').trim() === '')
      throw Object.assign(new Error(`A scene has no ${lacks}. ${remedy}`), {
        chart: view.title,
        lacks,
        remedy,
      });
  const data = view.rows?.() ?? [];
  const columns = Array.isArray(data) ? [] : (Object.values(data) as (unknown[] | undefined)[]);
  const lengths = columns.map((column) => column?.length);
  if (new Set(lengths).size > 1)
    throw new Error(
      `The columns that rows gives have ${lengths.join(', ')} values. Give each a list of the same length.`,
    );
  const layers = [
    ...(hasRegions ? ['regions'] : []),
    ...Object.keys({ ...view.layers, ...view.panels }),
  ];
  const layer = [...named, ...(view.onlyInSteps ?? [])].find((name) => !layers.includes(name));
  if (layer !== undefined)
    throw Object.assign(new Error(`The lab has no layer "${layer}".`), { layer, layers });
  for (const [name, marks] of Object.entries(view.layers ?? {}))
    for (const mark of flatMarks(marks)) {
      const points = 'parts' in mark ? mark.parts.flat() : 'at' in mark ? [mark.at] : [];
      const bad = points.findIndex((point) =>
        [0, 1].some((i) => typeof point?.[i] !== 'number' || Number.isNaN(point[i])),
      );
      if (bad >= 0)
        throw new Error(
          `The layer "${name}" has the point ${JSON.stringify(points[bad])}. A point is two numbers, as in [x, y].${points[bad]?.length === 2 && points[bad][1] === undefined ? ' Give a y for each x.' : ''}`,
        );
    }
}
