import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const INDEX = 'virtual:catalogues';

/** The sections that few screens show, by the part that `loadTexts` fetches them with. */
const FETCHED_LATER: Record<string, RegExp> = {
  decks: /^(decks|deckCauses)$/,
  evening: /^(evening|viewer|\w+Awards)$/,
};

/**
 * Finds the languages, and cuts each one's file into parts, so that a page fetches only what it shows.
 * `fr.ts?part=ID` keeps the section of the game ID, and `fr.ts?part=shell` keeps all that no part has taken.
 */
export function catalogues(src: string): Plugin {
  const folder = normalizePath(join(src, 'i18n/languages'));
  // The plain screens stand in for a game that could not be fetched, so their texts come with the shell.
  const games = readdirSync(join(src, 'games')).filter(
    (name) => name !== 'plain' && existsSync(join(src, 'games', name, 'index.ts')),
  );

  return {
    name: 'catalogues',
    // By then the file is plain JavaScript.
    enforce: 'post',
    resolveId: (id) => (id === INDEX ? `\0${INDEX}` : null),
    load(id) {
      if (id !== `\0${INDEX}`) return null;
      const languages = readdirSync(folder)
        .filter((file) => file.endsWith('.ts'))
        .sort();
      const entries = languages.map((file) => {
        const parts = ['shell', ...games, ...Object.keys(FETCHED_LATER)].map(
          (part) => `'${part}': () => import(${JSON.stringify(`${folder}/${file}?part=${part}`)})`,
        );
        return `'${file.slice(0, -'.ts'.length)}': { ${parts.join(', ')} }`;
      });
      return `export default { ${entries.join(', ')} };`;
    },
    transform(code, id) {
      const [file, part] = id.split('?part=');
      if (!part || !file.startsWith(folder)) return null;
      const catalogue = this.parse(code).body.find(
        (node) => node.type === 'ExportDefaultDeclaration',
      )?.declaration;
      if (catalogue?.type !== 'ObjectExpression') return this.error('A catalogue is `export default { … }`.');
      const kept = catalogue.properties.filter((section) => {
        const name = section.type === 'Property' && section.key.type === 'Identifier' ? section.key.name : '';
        const later = Object.keys(FETCHED_LATER).find((other) => FETCHED_LATER[other].test(name));
        return part === (games.includes(name) ? name : (later ?? 'shell'));
      });
      const sections = kept.map(({ start, end }) => code.slice(start, end)).join(',\n');
      return {
        code: `${code.slice(0, catalogue.start)}{${sections}}${code.slice(catalogue.end)}`,
        map: null,
      };
    },
  };
}
