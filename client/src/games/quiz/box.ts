import figure from 'figure:two-coins';
import { texts } from '../../i18n/language.svelte';
import type { Box } from '../contract';
import lid from './lid.svg';

export default {
  texts: texts('quizBox'),
  optionalColumns: ['unit'],
  awards: texts('quizAwards'),
  pictures: [lid],
  age: 10,
  minutes: 25,
  answerColumns: ['a_value', 'b_value', 'c_value'],
  figure,
  colour: '#14607a',
  trial: 4,
  shelf: 3,
} satisfies Box;
