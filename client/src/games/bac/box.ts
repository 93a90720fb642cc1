import figure from 'figure:quill-ink';
import { texts } from '../../i18n/language.svelte';
import type { Box } from '../contract';

export default {
  texts: texts('bacBox'),
  aloud: { spoken: true },
  figure,
  colour: '#9c2b21',
  trial: 3,
  shelf: 5,
} satisfies Box;
