import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import svgpath from 'svgpath';
import type { Plugin } from 'vite';
import { entries, FALLBACK, fileOf } from './src/games/vignette/table.ts';

const PREFIX = 'figure:';
const RESOLVED = `\0${PREFIX}`;
const KEYWORDS = join(import.meta.dirname, 'src/games/vignette/keywords.txt');
const CREDIT = '<!-- game-icons.net, CC BY 3.0 -->';

function pathOf(name: string): string {
  const set: { icons: Record<string, { body: string } | undefined> } = createRequire(import.meta.url)(
    '@iconify-json/game-icons/icons.json',
  );
  const paths = [...(set.icons[name]?.body.matchAll(/ d="([^"]+)"/g) ?? [])];
  if (paths.length !== 1) throw new Error(`game-icons has no figure "${name}" made of one path.`);
  // Whole units of 512 are finer than a screen shows, and weigh half as much.
  return svgpath(paths[0][1]).round(0).toString();
}

/**
 * `import owl from 'figure:owl'` gives the path of that one game-icons silhouette, in a box of 512.
 * The figures of the cards' vignettes are written as one file each, so that a page fetches only those it shows.
 */
export function figures(): Plugin {
  return {
    name: 'figures',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load: (id) =>
      id.startsWith(RESOLVED) ? `export default ${JSON.stringify(pathOf(id.slice(RESOLVED.length)))};` : null,
    generateBundle() {
      const named = entries(readFileSync(KEYWORDS, 'utf8')).map(({ figure }) => figure);
      for (const name of new Set([FALLBACK, ...named])) {
        const source = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${CREDIT}<path d="${pathOf(name)}"/></svg>`;
        this.emitFile({ type: 'asset', fileName: fileOf(name), source });
      }
    },
  };
}
