/** What this browser keeps about a room, besides its own person's place, which is in `room/places.ts`. */
import { recall, remember } from './storage';

export interface SavedRoom {
  /** The tokens of the people with no phone who play on this device. */
  companions?: string[];
  /** The token of the shared screen, if it opened the room. */
  screen?: string;
}

const KEY = 'rooms';
const FORMAT = 1;
const KEPT = 30;

/** The most recently changed room comes first. What is damaged, or of an unknown format, reads as empty. */
function rooms(): [code: string, saved: SavedRoom][] {
  try {
    const stored = JSON.parse(recall(KEY) ?? 'null');
    return stored.format === FORMAT ? [...new Map<string, SavedRoom>(stored.rooms)] : [];
  } catch {
    return [];
  }
}

export const savedRoom = (code: string): SavedRoom => new Map(rooms()).get(code) ?? {};

export function saveRoom(code: string, change: SavedRoom): void {
  const others = rooms().filter(([other]) => other !== code);
  const all = [[code, { ...savedRoom(code), ...change }], ...others];
  remember(KEY, JSON.stringify({ format: FORMAT, rooms: all.slice(0, KEPT) }));
}
