import { expect, test } from 'vitest';
import { recall, remember } from '../device/storage';
import { recent } from './recent.svelte';

const summary = (id: string) => ({ id, game: 'any', count: 13, seats: 2, name: '', enough_for: [2] });

test('the list of the first release opens, and is then kept with its format', () => {
  const old = { id: 'ab12', game: 'any', count: 13, seats: 2, name: 'Pasted list', room: 'ABCDE' };
  remember('recent-decks', null);
  remember('decks', JSON.stringify([old]));
  expect(recent.find('ab12')).toEqual(old);
  recent.add(summary('cd34'), { key: 'secret' });
  expect(JSON.parse(recall('recent-decks')!)).toMatchObject({ format: 1, decks: [{ key: 'secret' }, old] });
  expect(recent.add(summary('ab12')).name).toBe('Pasted list');
});

test('a room has one chosen deck, and no key is pushed out of the list', () => {
  recent.add(summary('mine'), { key: 'secret', room: 'ROOM' });
  for (let n = 0; n < 30; n++) recent.add(summary(`other${n}`), { room: 'ROOM' });
  expect(recent.decks.filter(({ room }) => room === 'ROOM').map(({ id }) => id)).toEqual(['other29']);
  expect([recent.find('mine')?.key, recent.find('other0')]).toEqual(['secret', undefined]);
});
