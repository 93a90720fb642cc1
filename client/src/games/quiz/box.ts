import figure from 'figure:two-coins';
import { texts } from '../../i18n/language.svelte';
import type { Box } from '../contract';

export default {
  texts: texts('quizBox'),
  optionalColumns: ['unit'],
  figure,
  colour: '#14607a',
  trial: 4,
  shelf: 3,
} satisfies Box;
