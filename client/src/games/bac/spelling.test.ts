import { expect, test } from 'vitest';
import { initial, obstacle, withoutArticle } from './spelling';

test.each([
  ['Écrevisse', 'E'],
  ['E\u0301crevisse', 'E'],
  ['Œillet', 'O'],
  ['æther', 'A'],
  ["l'armoire", 'L'],
  [' \u200bzèbre', 'Z'],
  ['', ''],
])('%s plays %s', (word, letter) => {
  expect(initial(word)).toBe(letter);
});

test.each([
  ["l'armoire", 'armoire'],
  ['L’ Écureuil', 'Écureuil'],
  ['une truite', 'truite'],
  ['The Beatles', 'Beatles'],
  ['an owl', 'owl'],
  ['le lion', null],
  ['lapin', null],
  ['theatre', null],
  ["l'", null],
])('%s without its article is %s', (word, bare) => {
  expect(withoutArticle(word)).toBe(bare);
});

test.each([
  ['  ', 'empty'],
  ['Bar', 'out_of_reach'],
  ['E', 'short'],
  ['ETAGERE', 'word_refused'],
  ['ecrevisse ', 'word_used'],
  ['Espadon', null],
])('the obstacle to %s is %s', (word, found) => {
  const limits = { letters: ['E'], shortest: 2, refused: ['Étagère'], used: ['Écrevisse'] };
  expect(obstacle(word, limits)).toBe(found);
});
