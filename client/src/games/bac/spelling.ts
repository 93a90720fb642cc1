/** What a typed word would play, worked out as the server will. */

const LIGATURES: Record<string, string> = { œ: 'oe', æ: 'ae', '’': "'", ø: 'o', ł: 'l', đ: 'd' };
const ARTICLE = /^(?:[ld]['’]\s*|(?:de la|les?|la|une?|des|du|the|an?)\s+)(?=\S)/iu;

/** The same for two words that differ only by case, accents or what cannot be seen. */
export function folded(word: string): string {
  return word
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[œæ’øłđ]/gu, (character) => LIGATURES[character])
    .replace(/[\p{Mn}\p{Cf}]/gu, '')
    .replace(/\s+/gu, ' ')
    .trim();
}

export function initial(word: string): string {
  return ([...folded(word)][0] ?? '').toUpperCase();
}

/** Of a word that was said aloud, the match knows only the letter. */
export const isAloud = (word: string): boolean => word.length === 1;

/** A word as it is shown: one that was said aloud is “R…”. */
export const shown = (word: string): string => (isAloud(word) ? `${word}…` : word);

/** The word without its article, when that would play another letter. */
export function withoutArticle(word: string): string | null {
  const bare = word.trim().replace(ARTICLE, '');
  return initial(bare) === initial(word) ? null : bare;
}

export type Obstacle = 'empty' | 'out_of_reach' | 'short' | 'word_refused' | 'word_used';

interface Limits {
  letters: readonly string[];
  shortest: number;
  refused: readonly string[];
  used: readonly string[];
}

/** Why the word cannot be sent, if it cannot. */
export function obstacle(word: string, { letters, shortest, refused, used }: Limits): Obstacle | null {
  const key = folded(word);
  const same = (other: string) => folded(other) === key;
  if (!key) return 'empty';
  if (!letters.includes(initial(word))) return 'out_of_reach';
  if ([...word.trim()].length < shortest) return 'short';
  if (refused.some(same)) return 'word_refused';
  return used.some(same) ? 'word_used' : null;
}
