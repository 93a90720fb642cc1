import figure from 'figure:card-random';
import { texts } from '../../i18n/texts';
import type { Box } from '../contract';

export default {
  texts: texts(
    { pitch: 'One more game that this server offers.' },
    { pitch: 'Un jeu de plus, proposé par ce serveur.' },
  ),
  figure,
  colour: '#4a5160',
  trial: 3,
  shelf: 6,
} satisfies Box;
