import figure from 'figure:evil-moon';
import { texts } from '../../i18n/texts';
import type { Box } from '../contract';

export default {
  texts: texts(
    { pitch: 'Give a clue to a dreamlike picture. Some must find it, but not all.' },
    { pitch: 'Un indice pour une image de rêve. Certains doivent la trouver, mais pas tous.' },
  ),
  figure,
  colour: '#3f3a8c',
  trial: 4,
  shelf: 1,
} satisfies Box;
