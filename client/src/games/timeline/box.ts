import figure from 'figure:sands-of-time';
import { texts } from '../../i18n/texts';
import type { Box } from '../contract';

export default {
  texts: texts(
    { pitch: 'Before or after? Slip your cards into the line of dates.' },
    { pitch: 'Avant ou après ? Glissez vos cartes dans la frise des dates.' },
  ),
  figure,
  colour: '#94491a',
  trial: 3,
  shelf: 2,
} satisfies Box;
