import { readFileSync } from 'node:fs';
import type { Award, PlayedMatch, RoomView } from 'tablee-client';
import { beforeAll, expect, test, vi } from 'vitest';
import { recall, remember } from '../device/storage';
import { boxOf } from '../games/catalogue.svelte';
import { language, loadTexts } from '../i18n/language.svelte';
import { keepPlace, tokenFor } from '../room/places';
import { noteResult, yourBests } from './bests';
import { honoursOf, verdictOf } from './honours';
import { wrapped } from './picture';
import { store, usualAvatar } from './stored';
import { noteTable, yourTables } from './tables';

vi.mock('../navigation.svelte', () => ({ root: '/', served: String }));
beforeAll(() => Promise.all([language.choose('en'), loadTexts('evening')]));

const DAY_MS = 24 * 3600 * 1000;
const medals = import.meta.glob<object>('../games/*/medals.ts', { eager: true, import: 'default' });

function played(game: string, ...awards: [string, string, string?][]): PlayedMatch {
  const given = awards.map(([award, player, about = null]): Award => ({ award, player, about, image: null }));
  return { game, n: 1, winners: ['a'], bots: [], awards: given, names: { a: 'Ana', b: 'Bob', c: 'Cy' } };
}

test.each(Object.keys(medals))('the awards of %s are those of its rules, and all have words', (path) => {
  const game = path.split('/')[2];
  const feats = readFileSync(new URL(`../../../engines/${game}/feats.py`, import.meta.url), 'utf8');
  const words = [...feats.matchAll(/(?<!"")"([a-z_]+)"/g)].map(([, word]) => word).sort();
  expect(Object.keys(medals[path]).sort()).toEqual(words);
  for (const word of words) expect(boxOf(game).awards?.[word].why('3')).toContain('3');
});

test('an unknown award is shown plainly, and those who only took part share the last card', () => {
  const match = played('chess', ['good_company', 'a'], ['best_fork', 'b', 'Nf7'], ['good_company', 'c']);
  expect(honoursOf(match)).toMatchObject([
    { title: 'Best fork', why: 'Nf7', names: 'Bob' },
    { title: 'The best of company', names: 'Ana and Cy' },
  ]);
  expect(honoursOf(played('chess', ['constructor', 'a']))[0].title).toBe('Constructor');
  expect(verdictOf({ ...match, bots: ['Robo'] })).toBe('Ana and Robo win');
});

test('the picture breaks a text at spaces, or inside a word that is too long', () => {
  const fits = (line: string) => [...line].length <= 8;
  expect(wrapped('one two three', fits, 2)).toEqual(['one two', 'three']);
  expect(wrapped('W'.repeat(30), fits, 2)).toEqual(['WWWWWWWW', 'WWWWWWW…']);
  expect(wrapped('', fits, 1)).toEqual([]);
});

test('a best result is the best place, then the best score, and a match counts once', () => {
  const note = (match: string, place: number, rank: number) =>
    noteResult('chess', false, { match, place, rank, won: place === 1, language: 'en' });
  note('a', 2, 30);
  expect(note('b', 1, 20).best.match).toBe('b');
  expect(note('c', 2, 40).best.match).toBe('b');
  note('d', 1, 25);
  note('d', 1, 25);
  expect(yourBests()).toMatchObject([{ played: 4, wins: 2, best: { match: 'd' } }]);
});

test('a kept table outlasts a day and thirty other rooms, but not its place or 180 days', () => {
  const members = [{ id: 'a' }, { id: 'b', name: 'Bob' }];
  for (const code of ['DAY', 'KEPT']) {
    keepPlace(code, { token: 't' });
    const room = { code, game: 'chess', keep: code === 'KEPT' };
    const view = { me: 'a', room, players: [{ members }], bench: [], evening: { matches: [] } };
    noteTable(view as unknown as RoomView, 0);
  }
  const codes = (days: number) => yourTables(days * DAY_MS).map(({ code }) => code);
  expect([codes(0), codes(2), codes(181)]).toEqual([['KEPT', 'DAY'], ['KEPT'], []]);
  vi.useFakeTimers({ now: Date.now() + 1000 });
  for (let n = 0; n < 30; n++) keepPlace(`R${n}`, { token: 't' });
  vi.useRealTimers();
  expect([tokenFor('KEPT'), tokenFor('DAY')]).toEqual(['t', undefined]);
  keepPlace('KEPT', null);
  expect(codes(0)).toEqual([]);
});

test('what is stored has its format, and anything else reads as missing', () => {
  store('avatar', 'owl');
  expect([recall('avatar'), usualAvatar()]).toEqual(['{"format":1,"value":"owl"}', 'owl']);
  for (const damaged of ['{', 'null', '{"format":2,"value":"owl"}', '{"format":1,"value":[null,3,{}]}']) {
    for (const key of ['avatar', 'bests', 'tables']) remember(key, damaged);
    expect([usualAvatar(), yourBests(), yourTables()]).toEqual([undefined, [], []]);
  }
});
