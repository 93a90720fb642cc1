import { expect, test } from 'vitest';
import { language, loadTexts } from '../../i18n/language.svelte';
import { written } from './dates';
import { gapInWords, place } from './telling';

const dated = (year: number, month: number | null = null, day: number | null = null) => {
  return { id: '', text: '', image: null, year, month, day };
};
const line = [dated(-44, 3, 15), dated(1789), dated(1789, 7), dated(1789, 8, 1)];

test.each([
  [
    'en',
    ['15 March 44 BC', '1789', 'July 1789', '1 August 1789'],
    ['Before 15 Mar 44 BC', 'After 1 Aug 1789'],
  ],
  [
    'fr',
    ['15 mars 44 av. J.-C.', '1789', 'juillet 1789', '1er août 1789'],
    ['Avant le 15 mars 44 av. J.-C.', 'Après le 1er août 1789'],
  ],
])('dates are written in %s as finely as they are known', async (tag, dates, ends) => {
  await Promise.all([language.choose(tag), loadTexts('timeline')]);
  const plain = (text: string) => text.replaceAll('\u00a0', ' ');
  expect(line.map((date) => plain(written(date, 'long')))).toEqual(dates);
  expect([0, 4].map((gap) => plain(place(line, gap)))).toEqual(ends);
});

test.each([
  ['en', ['Between 447 BC and 27 BC', 'Before 15 Mar 44 BC', 'After Jul 1789']],
  ['fr', ['Entre 447 av. J.-C. et 27 av. J.-C.', 'Avant le 15 mars 44 av. J.-C.', 'Après juil. 1789']],
])('the gaps that the crowd chose are written in %s', async (tag, words) => {
  await Promise.all([language.choose(tag), loadTexts('timeline')]);
  const labels = ['-447 … -27', '≤ -44-03-15', '≥ 1789-07'];
  expect(labels.map((label) => gapInWords(label)?.replaceAll('\u00a0', ' '))).toEqual(words);
});
