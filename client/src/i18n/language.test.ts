import { expect, test } from 'vitest';
import { count, list } from './format';
import { language, loadTexts, texts } from './language.svelte';
import { closest, ownName } from './tags';

test.each([
  [['fr', 'en-US'], 'fr'],
  [['', 'FR-ca'], 'fr'],
  [['de', 'en-US', 'fr'], 'en'],
  [['pt-PT'], 'pt-PT'],
  [['pt'], 'pt-BR'],
  [['fry', 'nonsense!'], undefined],
])('somebody who asks for %j gets %s', (wishes, tag) => {
  expect(closest(wishes, ['en', 'fr', 'pt-BR', 'pt-PT'])).toBe(tag);
});

test('a language is offered by its own name', () => {
  expect(['en', 'fr', 'de'].map(ownName)).toEqual(['English', 'Français', 'Deutsch']);
});

test('a game’s texts come when asked for, and follow a change of language made meanwhile', async () => {
  await language.choose('en');
  expect([count(0, 'point'), list(['A', 'B', 'C'])]).toEqual(['0 points', 'A, B and C']);
  expect(() => texts('storyteller').teller).toThrow();
  await Promise.all([language.choose('fr'), loadTexts('storyteller')]);
  expect([count(0, 'point'), texts('storyteller').teller]).toEqual(['0 point', 'Conteur']);
});

test('a catalogue that cannot be had leaves the language as it was', async () => {
  await language.choose('fr');
  await expect(language.choose('xx')).rejects.toThrow();
  await loadTexts();
  expect([language.current, texts('sure').yes]).toEqual(['fr', 'Oui']);
});
