import figure from 'figure:quill-ink';
import { texts } from '../../i18n/texts';
import type { Box } from '../contract';

export default {
  texts: texts(
    { pitch: 'Be first with a word, win its letter, and line up three inkwells.' },
    { pitch: 'Trouvez un mot le premier, gagnez sa lettre, alignez trois encriers.' },
  ),
  figure,
  colour: '#9c2b21',
  trial: 3,
  shelf: 5,
} satisfies Box;
