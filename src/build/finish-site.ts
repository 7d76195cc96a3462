import { cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { addressOf, FIXED_PAGES, shipsPython } from '../lib/book/lookup';
import type { Book } from '../lib/book/model';
import { KEEPER_FILE } from '../lib/progress/sharing';
import { INDEX_FILE } from '../lib/search/search';
import { layersWith } from './layers';
import { unusedFonts } from './offline/fonts';
import { writeServiceWorker } from './offline/precache';
import { writeZips } from './offline/zip';
import { kitFile, relativePath } from './paths';
import { FILE_BUNDLE } from './portable/file-bundle';
import { writeKeeperPage } from './portable/keeper-page';
import { ASSETS, makePortable } from './portable/make-portable';
import { pythonFiles } from './practice/python-files';
import { searchIndex } from './search-index';

/** Turns Astro's output into the published site. */
export async function finishSite(site: string, root: string, book: Book): Promise<void> {
  // Astro has copied the book's own public files, and those win.
  for (const layer of layersWith(root, 'public').filter((one) => one !== root))
    await cp(join(layer, 'public'), site, { recursive: true, force: false });
  await cp(kitFile('assets'), join(site, ASSETS), { recursive: true });
  await writeFile(
    join(site, INDEX_FILE),
    await searchIndex(book, (address) => readFile(join(site, decodeURIComponent(address)), 'utf8')),
  );
  await makePortable(site);
  await writeKeeperPage(site);

  const entries = await readdir(site, { recursive: true, withFileTypes: true });
  // Hosts keep files such as .nojekyll, _headers and CNAME to themselves.
  const files = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relativePath(site, join(parentPath, name)))
    .filter((file) => !/(^|\/)\.|^(_|CNAME$|404\.html$)/.test(file))
    .sort();
  // Python is larger than the whole book, so a reader gets it only by asking.
  const python = shipsPython(book) ? `python/${(await pythonFiles()).pack.name}.` : undefined;
  const pages = files
    .filter((file) => file.endsWith('.html'))
    .map((file) => readFile(join(site, file), 'utf8'));
  const unused = unusedFonts(files, await Promise.all(pages));
  const own = files.filter(
    (file) => !unused.includes(file) && (!python || !file.startsWith(python)),
  );
  await writeServiceWorker(
    site,
    own.filter((file) => ![`${ASSETS}/${FILE_BUNDLE}`, KEEPER_FILE].includes(file)),
  );
  await writeZips(site, own, python && `${python}js`);
  if (book.url) await writeFile(join(site, 'sitemap.xml'), sitemap(book, book.url));
}

function sitemap(book: Book, url: string): string {
  const addresses = [...FIXED_PAGES, ...[...book.lessons, ...book.pages].map(addressOf)].map(
    (address) => new URL(address.replace(/^index\.html$/, ''), url).href,
  );
  const entries = addresses.map(
    (address) => `  <url><loc>${address.replaceAll('&', '&amp;')}</loc></url>\n`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join('')}</urlset>\n`;
}
