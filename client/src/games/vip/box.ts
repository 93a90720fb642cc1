import figure from 'figure:domino-mask';
import { texts } from '../../i18n/language.svelte';
import type { Box } from '../contract';

export default {
  texts: texts('vipBox'),
  aloud: { spoken: true },
  figure,
  colour: '#8f1f52',
  trial: 4,
  shelf: 4,
} satisfies Box;
