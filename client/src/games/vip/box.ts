import figure from 'figure:domino-mask';
import { texts } from '../../i18n/language.svelte';
import type { Box } from '../contract';
import lid from './lid.svg';

export default {
  texts: texts('vipBox'),
  aloud: { spoken: true },
  awards: texts('vipAwards'),
  pictures: [lid],
  age: 12,
  minutes: 25,
  figure,
  colour: '#8f1f52',
  trial: 4,
  shelf: 4,
} satisfies Box;
