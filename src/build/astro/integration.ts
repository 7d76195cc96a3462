import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import type { AstroIntegration } from 'astro';
import { passthroughImageService } from 'astro/config';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import rehypeKatex from 'rehype-katex';
import remarkMath from 'remark-math';
import { keepDrawingsAfresh } from '../../components/charts/kept-drawings';
import { CODE_THEMES } from '../../components/site/code-themes';
import type { Book } from '../../lib/book/model';
import { finishSite } from '../finish-site';
import { layersOf } from '../layers';
import { remarkLesson } from '../mdx/remark-lesson';
import { rehypeScrollingMaths } from '../mdx/scrolling-maths';
import { KIT_IMPORTS, KIT_ROOT, kitFile, WORK } from '../paths';
import { ASSETS } from '../portable/make-portable';
import { acrossLayers, bookModules, type VitePlugin } from './book-modules';

import { fewerChunks, lateLoads } from './chunks';
import { liveBook } from './live-book';
import { prepareSourceFolder } from './source-folder';
import { workbenchWorker } from './workbench-worker';

const ROUTES = {
  '/': 'index.astro',
  '/404': '404.astro',
  '/glossary': 'glossary.astro',
  '/manifest.webmanifest': 'manifest.webmanifest.ts',
  '/print': 'print.astro',
  '/progress': 'progress.astro',
  '/workbench': 'workbench.astro',
  '/[kind]-worker.js': '[kind]-worker.js.ts',
  '/tables/[name].js': 'tables/[name].js.ts',
  '/[name]': '[name].astro',
  '/lessons/[slug]': 'lessons/[slug].astro',
  '/source/[slug]': 'source/[slug].astro',
  '/listings/[name].py': 'listings/[name].py.ts',
  '/notebooks/[name].ipynb': 'notebooks/[name].ipynb.ts',
  '/python': 'python.astro',
  '/python/[name].[type]': 'python/[name].[type].ts',
};

/** `dev` must know of these at the start. Finding one later makes it reload in mid-use. */
const BROWSER_PACKAGES = [
  '@observablehq/plot',
  '@stdlib/stats-base-dists-normal-quantile',
  '@stdlib/stats-base-dists-t-cdf',
  '@stdlib/stats-base-dists-t-quantile',
  'minisearch',
  'ml-matrix',
  'papaparse',
  'preact/hooks',
];

/** Every browser that can run the book reads WOFF2, so KaTeX's other font formats are dead weight. */
const woff2Only: VitePlugin = {
  name: 'honest-score:woff2-only',
  enforce: 'pre',
  transform: (code, id) =>
    id.includes('katex.min.css')
      ? code.replace(/,url\([^)]+\) format\("(woff|truetype)"\)/g, '')
      : undefined,
};

/** Makes an Astro site of the book in Astro's root. A build must be given the loaded book; `dev` loads it itself. */
export function honestScore(book?: Book): AstroIntegration {
  let root = '';
  return {
    name: 'honest-score',
    hooks: {
      'astro:config:setup'({ config, updateConfig, injectRoute }) {
        root = fileURLToPath(config.root);
        const holder = { book };
        const { folder, pageScript } = prepareSourceFolder(root);
        for (const [pattern, file] of Object.entries(ROUTES))
          injectRoute({ pattern, entrypoint: kitFile(`pages/${file}`) });
        updateConfig({
          srcDir: pathToFileURL(`${folder}/`),
          // Hosts that run Jekyll drop folders whose names start with an underscore, as Astro's default does.
          build: { format: 'file', assets: ASSETS, inlineStylesheets: 'never' },
          devToolbar: { enabled: false },
          image: { service: passthroughImageService() },
          markdown: {
            shikiConfig: {
              themes: CODE_THEMES,
              defaultColor: false,
            },
          },
          integrations: [
            // Only `dev` needs Babel, to refresh a lab in place. esbuild compiles JSX many times faster.
            preact(book && { exclude: /./ }),
            mdx({
              remarkPlugins: [remarkMath, [remarkLesson, root]],
              rehypePlugins: [rehypeKatex, rehypeScrollingMaths],
            }),
          ],
          vite: {
            // Books can share their packages, and one's build would then remove what another's `dev` is serving.
            cacheDir: join(root, WORK, 'node_modules/.vite'),
            plugins: [
              bookModules(root, holder),
              acrossLayers(root),
              book ? undefined : liveBook(root, holder),
              woff2Only,
              fewerChunks,
              lateLoads,
              workbenchWorker,
            ],
            resolve: { alias: { ...KIT_IMPORTS, 'virtual:honest-score/page-script': pageScript } },
            // The target flattens nested rules, and adds the prefixes that iPhones need.
            build: {
              modulePreload: false,
              assetsInlineLimit: 0,
              cssTarget: ['ios16', 'safari16', 'chrome114', 'firefox115'],
            },
            // The kit is source, and one copy of it must serve both the page's script and the labs.
            optimizeDeps: { include: BROWSER_PACKAGES, exclude: Object.keys(KIT_IMPORTS) },
            server: {
              fs: { allow: [...layersOf(root), KIT_ROOT] },
              watch: { ignored: ['**/.honest-score/{cache,build-*}/**', '**/dist/**'] },
            },
            // Inside node_modules, the kit's TSX would otherwise be compiled for React.
            esbuild: { jsx: 'automatic', jsxImportSource: 'preact' },
          },
        });
      },
      // Each lesson is rendered for its own page and again for print.
      'astro:build:start': keepDrawingsAfresh,
      'astro:build:done': ({ dir }) => book && finishSite(fileURLToPath(dir), root, book),
    },
  };
}
