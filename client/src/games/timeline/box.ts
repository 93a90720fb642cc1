import figure from 'figure:sands-of-time';
import { texts } from '../../i18n/language.svelte';
import type { Box } from '../contract';

export default {
  texts: texts('timelineBox'),
  figure,
  colour: '#94491a',
  trial: 3,
  shelf: 2,
} satisfies Box;
