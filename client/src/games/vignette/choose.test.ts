import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { builtInCards } from './built-in-cards';
import { figureFor } from './choose';
import table from './keywords.txt?raw';
import { entries, FALLBACK } from './table';

const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');

test.each([
  ['timeline', 'en'],
  ['timeline', 'fr'],
  ['quiz', 'en'],
  ['quiz', 'fr'],
])('every card of %s in %s has a figure, nine in ten from a keyword', (game, lang) => {
  const figures = builtInCards(game, lang).map(({ text }) => figureFor(text));
  expect(figures.length).toBeGreaterThan(400);
  expect(figures.filter((figure) => !(figure in icons))).toEqual([]);
  expect(figures.filter((figure) => figure !== FALLBACK).length / figures.length).toBeGreaterThanOrEqual(0.9);
});

test('every line of the table is read, and its keywords are plain lower-case words', () => {
  const lines = table.split('\n').filter((line) => line && !line.startsWith('#'));
  expect(entries(table)).toHaveLength(lines.length);
  const keywords = entries(table).flatMap((entry) => entry.keywords);
  expect(keywords.filter((keyword) => !/^[\p{Ll}\d]+(-[\p{Ll}\d]+)*$/u.test(keyword))).toEqual([]);
});

test.each([
  ['King Kong climbs', 'gorilla'],
  ['Our two CATS', 'cat'],
  ['L’épave du Titanic', 'sinking-ship'],
  ['Un ga\u0302teau', 'cake-slice'],
  ['Number of strings on these instruments', 'musical-notes'],
  ['A catapult', FALLBACK],
  ['', FALLBACK],
])('“%s” shows %s', (text, figure) => expect(figureFor(text)).toBe(figure));
