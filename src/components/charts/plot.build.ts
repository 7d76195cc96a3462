// `#plot` at build. In the browser, plot.browser.ts takes its place.
import { catalogue } from '#catalogue';
import { parseHTML } from 'linkedom';
import type { Axis } from '../../lib/experiment/axis';
import type { ChartProps, ChartSize } from './chart-props';
import { drawChart, optionsOf, roundCoordinates } from './draw';
import { keptDrawing } from './kept-drawings';
import { atOnce } from './pace';
import { drawAxes, redraw } from './redraw';
import { requireFields } from './require-fields';
import { requireParts } from './require-parts';

type Drawer = (chart: ChartProps, size: ChartSize) => string;

/** Draws a chart's first state into the page, so that it shows without JavaScript. Undefined in a browser. */
export const drawAtBuild: Drawer | undefined = (chart, size) => {
  requireParts(chart);
  const { name, description, table, draw } = chart;
  return keptDrawing(
    () => [name, description, table(), String(draw), size, catalogue().language],
    () => {
      const options = atOnce(optionsOf(chart, size));
      requireFields(options);
      const { document } = parseHTML('<!doctype html><html></html>');
      const svg = drawChart(name, { ...options, document });
      roundCoordinates(svg);
      return svg.outerHTML;
    },
  );
};

export const axesAtBuild: ((x: Axis, y: Axis) => string) | undefined = (x, y) =>
  keptDrawing(
    () => [x, y, catalogue().language],
    () => drawAxes(x, y, parseHTML('<!doctype html><html></html>').document),
  );

export async function loadPlot(): Promise<typeof import('./redraw')> {
  return { redraw, drawAxes };
}
