/** The rooms that this browser can go back to, for the home page. Their tokens are kept elsewhere. */
import type { RoomView } from 'tablee-client';
import { savedRoom } from '../device/saved-rooms';
import { everybody } from '../people/roster';
import { keepPlace, tokenFor } from '../room/places';
import { store, storedList } from './stored';

export interface Table {
  code: string;
  game: string;
  /** The other people's names. */
  others: string[];
  matches: number;
  kept: boolean;
  hidden: boolean;
  /** When this browser was last there. */
  at: number;
}

const DAY_MS = 24 * 3600 * 1000;
const KEPT_DAYS = 180;
const NAMED = 16;

/** The latest first. A table is forgotten with its place, or once it must have expired. */
export function yourTables(now = Date.now()): Table[] {
  return storedList<Table>(
    'tables',
    ({ code, others, kept, at = 0 }) =>
      typeof code === 'string' &&
      Array.isArray(others) &&
      now - at < (kept ? KEPT_DAYS : 1) * DAY_MS &&
      Boolean(tokenFor(code) ?? savedRoom(code).screen),
  );
}

export function noteTable(view: RoomView | undefined, now = Date.now()): void {
  if (!view) return;
  const { code, game, keep: kept, hide_code: hidden } = view.room;
  const others = everybody(view)
    .filter(({ id }) => id !== view.me)
    .slice(0, NAMED)
    .map(({ name }) => name);
  const table = { code, game, others, matches: view.evening.matches.at(-1)?.n ?? 0, kept, hidden, at: now };
  const rest = yourTables(now).filter((other) => other.code !== code);
  store('tables', others.length || kept ? [table, ...rest] : rest);
  if (tokenFor(code)) keepPlace(code, { kept });
}
