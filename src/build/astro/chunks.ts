import { kitFile } from '../paths';
import type { VitePlugin } from './book-modules';

/** What every page runs as it loads. Labs use some of it too. */
const PAGE =
  /^(components\/site\/page-script|components\/compute\/(pool|right-of-way)|lib\/experiment\/lab-names)\./;
/** What nearly every lab uses. In both lists, a module brings its own imports with it. */
const LAB =
  /^(components\/(lab\/(use-lab|LabFrame|Choice|Slider|drag)|charts\/(Chart|Legend|palette|FoldScores|ShareBar))|lib\/ml\/(arrays|statistics))\./;

/** These mostly come together. */
const MAP = /^components\/(charts\/ClassMap|lab\/DragPoint)\./;

function chunkOf(id: string): string | undefined {
  const own = id.replace(kitFile(''), '').slice(1);
  if (PAGE.test(own) || id.includes('vite/preload-helper')) return 'page';
  if (MAP.test(own)) return 'map';
  return LAB.test(own) || /node_modules\/preact\/(dist|hooks|jsx-runtime)\//.test(id)
    ? 'lab'
    : undefined;
}

/** Left alone, the bundler makes a dozen tiny files of these, which together compress far worse than a few. */
export const fewerChunks: VitePlugin = {
  name: 'honest-score:fewer-chunks',
  config: (_, { isSsrBuild }) =>
    isSsrBuild ? undefined : { build: { rollupOptions: { output: { manualChunks: chunkOf } } } },
};
