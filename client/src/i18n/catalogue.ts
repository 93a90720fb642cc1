/** The shape of a language's catalogue, which is a file of `languages/`. */
import type english from './languages/en';

export type Catalogue = typeof english;

/** The server words a deck's faults in English. A test checks that every other language has them all. */
export type Translation = Catalogue & { deckCauses: Record<string, string | string[]> };
