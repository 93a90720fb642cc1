/** The shape of a language's catalogue, which is a file of `languages/`. */
import type { ServerCause } from '../decks/causes';
import type english from './languages/en';

export type Catalogue = typeof english;

/** What every language but English must have. */
export type Translation = Catalogue & { deckCauses: Record<ServerCause, string> };
