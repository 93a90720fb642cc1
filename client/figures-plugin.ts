import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const PREFIX = 'figure:';
const RESOLVED = `\0${PREFIX}`;

/** `import owl from 'figure:owl'` gives the path of that one game-icons silhouette, in a box of 512. */
export function figures(): Plugin {
  return {
    name: 'figures',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(RESOLVED)) return null;
      const name = id.slice(RESOLVED.length);
      const set: { icons: Record<string, { body: string } | undefined> } = createRequire(import.meta.url)(
        '@iconify-json/game-icons/icons.json',
      );
      const paths = [...(set.icons[name]?.body.matchAll(/ d="([^"]+)"/g) ?? [])];
      if (paths.length !== 1) this.error(`game-icons has no figure "${name}" made of one path.`);
      return `export default ${JSON.stringify(paths[0]?.[1])};`;
    },
  };
}
