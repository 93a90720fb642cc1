/** For tests: the rows of a game's built-in deck, by column. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export function builtInCards(game: string, lang: string): Record<string, string>[] {
  const file = readFileSync(
    join(import.meta.dirname, `../../../../engines/${game}/cards/${lang}.csv`),
    'utf8',
  );
  const [header, ...rows] = file
    .trim()
    .split(/\r?\n/)
    .map((line) =>
      [...`${line},`.matchAll(/"((?:[^"]|"")*)",|([^,]*),/g)].map(
        ([, quoted, bare]) => quoted?.replaceAll('""', '"') ?? bare,
      ),
    );
  return rows.map((row) => Object.fromEntries(header.map((column, index) => [column, row[index]])));
}
