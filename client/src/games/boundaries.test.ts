/** All that the app knows of a game is in the game's folder, and in its sections of the catalogues. */
import { expect, test } from 'vitest';
import english from '../i18n/languages/en';
import type { Box } from './contract';

const sources = import.meta.glob<string>(
  ['/src/**/*.{ts,svelte}', '!**/*.test.ts', '!/src/i18n/languages/*'],
  {
    eager: true,
    query: '?raw',
    import: 'default',
  },
);
const games = Object.keys(sources).flatMap(
  (path) => path.match(/^\/src\/games\/(?!plain)(\w+)\/box\.ts$/)?.[1] ?? [],
);
const filesWith = (pattern: RegExp) => Object.keys(sources).filter((path) => pattern.test(sources[path]));
const inShell = (path: string) => !games.some((game) => path.startsWith(`/src/games/${game}/`));

test('the games are found', () => expect(games.length).toBeGreaterThanOrEqual(5));

test.each(games)('only its own folder names %s, or reads its texts', (game) => {
  // The name may begin a longer one, as in `IdView`, but not an ordinary word.
  const named = new RegExp(`\\b(${game}|${game[0].toUpperCase()}${game.slice(1)})(?![a-z])`);
  expect(filesWith(named)).toContain(`/src/games/${game}/box.ts`);
  expect(filesWith(named).filter((path) => !path.startsWith(`/src/games/${game}/`))).toEqual([]);
});

test.each(games)('the shell names no option, theme or column of %s', (game) => {
  const box = english[`${game}Box` as keyof typeof english] as Box['texts'];
  const names = Object.keys({ ...box.options, ...box.values, ...box.columns }).filter(
    (name) => !(name in english.decks.columns),
  );
  expect(
    names.flatMap((name) =>
      filesWith(new RegExp(`(?<!createElement\\()'${name}'|options\\.${name}\\b`)).filter(inShell),
    ),
  ).toEqual([]);
  expect(
    Object.keys({ ...english.options.names, ...english.options.values }).filter((name) =>
      names.includes(name),
    ),
  ).toEqual([]);
});

test('every section of the catalogue is read', () => {
  expect(
    Object.keys(english).filter((name) => !filesWith(new RegExp(`texts\\('${name}'\\)`)).length),
  ).toEqual([]);
});
