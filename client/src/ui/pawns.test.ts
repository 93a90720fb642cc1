import { expect, test } from 'vitest';
import { dealPawns, PAWNS } from './pawns';

const names = (...wanted: (string | null)[]) => dealPawns(wanted).map(({ name }) => name);

test('with no avatar, or an unknown one, each seat has its usual pawn', () => {
  expect(dealPawns([])).toEqual(PAWNS);
  expect(dealPawns([null, 'dragon', '<b>'])).toEqual(PAWNS);
});

test('an avatar goes to the first who wants it, and moves nobody else but its usual owner', () => {
  expect(names(null, 'fox', 'fox', null).slice(0, 4)).toEqual(['gecko', 'fox', 'cat', 'duck']);
});

test('sixteen seats that all want the owl have sixteen pawns', () => {
  expect(new Set(names(...Array(16).fill('owl'))).size).toBe(16);
});
