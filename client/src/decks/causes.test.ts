import { expect, test } from 'vitest';
import { language, loadTexts } from '../i18n/language.svelte';
import { cause, causeAlone, warning } from './causes';

const speak = (tag: string) => Promise.all([language.choose(tag), loadTexts('decks')]);
const plain = (text: string) => text.replace(/\s/g, ' ');

test('French names the row, the cell and the limit, and leaves the braces of a cell alone', async () => {
  await speak('fr');
  expect(plain(cause({ reason: 'month', message: '', row: 7, about: '{limit} $&' }))).toBe(
    'Ligne 7 : « {limit} $& » n’est pas un mois, ou pas celui de la date.',
  );
  expect(cause({ reason: 'unpacked', message: '', limit: 200e6 })).toContain('200 Mo');
  expect(cause({ reason: 'format', message: '', about: 'PDF' })).toContain('PDF');
  expect(cause({ reason: 'format', message: '' })).toContain('aucun tableau');
  expect(warning({ reason: 'damaged_picture', message: '', about: 'a.jpg' })).toContain('laissée de côté');
});

test('English is the server’s, and says its row once', async () => {
  await speak('en');
  const said = { reason: 'odd_year', message: 'Row 3: The year looks unlikely.', row: 3 };
  expect([cause(said), causeAlone(said)]).toEqual([said.message, 'The year looks unlikely.']);
});
