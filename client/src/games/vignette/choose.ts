import table from './keywords.txt?raw';
import { entries, FALLBACK } from './table';

const PATTERNS = entries(table).map(({ figure, keywords }) => ({
  figure,
  pattern: new RegExp(`-(${keywords.join('|')})[sx]?-`),
}));

/** The figure for a card. It depends only on words that everybody can read, so it gives no answer away. */
export function figureFor(text: string): string {
  const words = `-${text.normalize().toLowerCase()}-`.replace(/[^\p{L}\d]+/gu, '-');
  return PATTERNS.find(({ pattern }) => pattern.test(words))?.figure ?? FALLBACK;
}
