import figure from 'figure:evil-moon';
import { texts } from '../../i18n/language.svelte';
import type { Box } from '../contract';

export default {
  texts: texts('storytellerBox'),
  aloud: { clue: 'spoken' },
  awards: texts('storytellerAwards'),
  pictures: ['key-tree', 'bath-whale', 'harp-bridge', 'teapot-house'].map((name) => `/pictures/${name}.svg`),
  age: 8,
  minutes: 30,
  figure,
  colour: '#3f3a8c',
  trial: 4,
  shelf: 1,
} satisfies Box;
