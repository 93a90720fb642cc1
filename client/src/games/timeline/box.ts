import figure from 'figure:sands-of-time';
import { texts } from '../../i18n/language.svelte';
import type { Box } from '../contract';
import lid from './lid.svg';

export default {
  texts: texts('timelineBox'),
  awards: texts('timelineAwards'),
  pictures: [lid],
  age: 8,
  minutes: 15,
  optionalColumns: ['image'],
  answerColumns: ['year'],
  dateColumn: 'year',
  figure,
  colour: '#94491a',
  trial: 3,
  shelf: 2,
} satisfies Box;
