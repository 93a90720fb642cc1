import figure from 'figure:domino-mask';
import { texts } from '../../i18n/texts';
import type { Box } from '../contract';

export default {
  texts: texts(
    { pitch: 'Name a celebrity who fits every card on the table, or bluff.' },
    { pitch: 'Citez une célébrité qui colle à toutes les cartes, ou bluffez.' },
  ),
  figure,
  colour: '#8f1f52',
  trial: 4,
  shelf: 4,
} satisfies Box;
