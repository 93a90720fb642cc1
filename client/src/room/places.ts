/** The places that this browser holds in rooms, shared by its tabs. */
import { randomId } from 'tablee-client';
import { recall, remember } from '../device/storage';

interface Place {
  /** Chosen before joining, so that a lost answer and a reload still give one seat. */
  key?: string;
  token?: string;
  /** The code is hidden for a stream, so the home page must not show it either. */
  hidden?: boolean;
  /** The host chose to play in one room, which lasts from one game to the next. */
  together?: boolean;
  /** The host keeps the table, so its place must outlast those of rooms that last a day. */
  kept?: boolean;
  at: number;
}

const DAY_MS = 24 * 3600 * 1000;
const KEPT = 30;

function places(): Record<string, Place> {
  try {
    return { ...JSON.parse(recall('places') ?? '{}') };
  } catch {
    return {};
  }
}

const newestFirst = (all: Record<string, Place>) => Object.entries(all).sort(([, a], [, b]) => b?.at - a?.at);

export function keepPlace(code: string, change: Partial<Place> | null): void {
  const { [code]: before, ...others } = places();
  const all = change ? { ...others, [code]: { ...before, ...change, at: Date.now() } } : others;
  const spared = newestFirst(all).filter(([, place], index) => index < KEPT || place?.kept);
  remember('places', JSON.stringify(Object.fromEntries(spared)));
}

export const tokenFor = (code: string): string | undefined => places()[code]?.token;

export const playsTogether = (code: string): boolean => places()[code]?.together ?? false;

export const isHidden = (code: string): boolean => places()[code]?.hidden ?? false;

export function keyFor(code: string): string {
  const key = places()[code]?.key ?? randomId();
  keepPlace(code, { key });
  return key;
}

/** The room last sat in, unless it must have expired. */
export function latestRoom(): { code: string; hidden: boolean } | undefined {
  const found = newestFirst(places()).find(([, place]) => place?.token && Date.now() - place.at < DAY_MS);
  return found && { code: found[0], hidden: found[1].hidden ?? false };
}
