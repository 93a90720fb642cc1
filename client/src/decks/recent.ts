/** The decks that this browser has used. Views leave a deck's id out, so only here is it known again. */
import type { DeckSummary } from 'tablee-client';
import { recall, remember } from '../device/storage';

const MOST = 20;

/** `room` is the last one that it was chosen in. */
export interface KnownDeck extends DeckSummary {
  name: string;
  room: string | null;
}

export function recentDecks(): KnownDeck[] {
  try {
    return (JSON.parse(recall('decks') ?? '[]') as KnownDeck[]).filter((deck) => deck.id && deck.game);
  } catch {
    return [];
  }
}

function keep(decks: KnownDeck[]): KnownDeck[] {
  remember('decks', JSON.stringify(decks.slice(0, MOST)));
  return recentDecks();
}

export function withDeck(deck: KnownDeck): KnownDeck[] {
  const others = recentDecks().filter(({ id }) => id !== deck.id);
  return keep([
    deck,
    ...others.map((other) => (other.room === deck.room ? { ...other, room: null } : other)),
  ]);
}

export const withoutDeck = (id: string) => keep(recentDecks().filter((deck) => deck.id !== id));
