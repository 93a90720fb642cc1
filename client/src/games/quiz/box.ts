import figure from 'figure:two-coins';
import { texts } from '../../i18n/texts';
import type { Box } from '../contract';

export default {
  texts: texts(
    { pitch: 'Smallest, middle or largest? Answer, and stake what you dare.' },
    { pitch: 'Le plus petit, le moyen, le plus grand ? Répondez, et misez ce que vous osez.' },
  ),
  figure,
  colour: '#14607a',
  trial: 4,
  shelf: 3,
} satisfies Box;
