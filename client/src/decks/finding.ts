import { recent, type KnownDeck } from './recent.svelte';
import { describeDeck, problemOf } from './requests';

/** Asks the server about a deck, and brings the recent list up to date with its answer. */
export async function findDeck(id: string): Promise<KnownDeck> {
  try {
    return recent.add(await describeDeck(id));
  } catch (error) {
    if (problemOf(error).code === 'no_deck') recent.forget(id);
    throw error;
  }
}

/** A deck's id as people give it: alone, in any case, or inside one of its links. */
export const deckIdIn = (typed: string): string =>
  (typed.match(/.*\/decks\/([^/?#\s]+)/)?.[1] ?? typed).replace(/\s/g, '').toLowerCase();
