/** The decks that this browser knows. Views leave a deck's id out, and its key is given only once. */
import type { DeckSummary } from 'tablee-client';
import { recall, remember } from '../device/storage';

const KEY = 'recent-decks';
const FORMAT = 1;
/** Before there were formats, this key held a bare list. */
const FIRST_KEY = 'decks';
/** A deck with a key is never pushed out, because nothing else could give the key back. */
const MOST_WITHOUT_KEY = 20;

export interface KnownDeck extends DeckSummary {
  key?: string;
  /** The last room that it was chosen in. */
  room?: string | null;
  /** When it was last saved, or first seen here, in milliseconds. */
  date?: number;
  first?: { text: string; image?: string };
}

function stored(): KnownDeck[] {
  try {
    const { format, decks } = JSON.parse(recall(KEY) ?? `{"format":1,"decks":${recall(FIRST_KEY)}}`);
    return format === FORMAT ? (decks as KnownDeck[]).filter((deck) => deck?.id && deck.game) : [];
  } catch {
    return [];
  }
}

let decks = $state.raw(stored());

function keep(all: KnownDeck[]): void {
  const dropped = all.filter(({ key }) => !key).slice(MOST_WITHOUT_KEY);
  decks = all.filter((deck) => !dropped.includes(deck));
  remember(KEY, JSON.stringify({ format: FORMAT, decks }));
}

export const recent = {
  get decks(): KnownDeck[] {
    return decks;
  },
  find: (id: string): KnownDeck | undefined => stored().find((deck) => deck.id === id),
  /** Puts a deck first, with what was already known of it. Its cards are never kept. */
  add({ id, game, count, seats, name, enough_for }: DeckSummary, more: Partial<KnownDeck> = {}): KnownDeck {
    const known = recent.find(id);
    const summary = { id, game, count, seats, enough_for, name: name || known?.name || '' };
    const deck = { date: Date.now(), ...known, ...summary, ...more };
    const others = stored().filter((other) => other.id !== id);
    keep([deck, ...others.map((other) => (other.room === more.room ? { ...other, room: null } : other))]);
    return deck;
  },
  forget: (id: string): void => keep(stored().filter((deck) => deck.id !== id)),
};
