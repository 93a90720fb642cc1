import figure from 'figure:quill-ink';
import { texts } from '../../i18n/language.svelte';
import type { Box } from '../contract';
import lid from './lid.svg';

export default {
  texts: texts('bacBox'),
  aloud: { spoken: true },
  awards: texts('bacAwards'),
  pictures: [lid],
  age: 8,
  minutes: 20,
  figure,
  colour: '#9c2b21',
  trial: 3,
  shelf: 5,
} satisfies Box;
