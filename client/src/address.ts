/** The app's addresses, as paths under its root. */
export interface Route {
  code: string;
  shared: boolean;
  /** The link invites people to the crowd, and not to a seat. */
  crowd: boolean;
  /** From a private link. It travels in the fragment, which no server or proxy is sent. */
  token: string | null;
}

export const roomPath = (code: string) => `r/${encodeURIComponent(code)}`;
export const sharedPath = (code: string) => `${roomPath(code)}/table`;
export const crowdPath = (code: string) => `${roomPath(code)}?crowd`;
export const seatPath = (code: string, token: string) =>
  `${roomPath(code)}#${new URLSearchParams({ seat: token })}`;

/** The page of decks. `which` is a deck's id, a game's for a new deck, or empty for the list. */
export interface DeckRoute {
  which: string;
  /** From a private link, in its fragment. */
  key: string | null;
}

export const deckPath = (which = '', key?: string) =>
  `decks${which && `/${which}`}${key ? `#${new URLSearchParams({ key })}` : ''}`;

export function deckRouteOf(path: string, fragment: string): DeckRoute | null {
  const found = path.match(/^decks(?:\/([^/]+))?\/?$/);
  return found && { which: found[1] ?? '', key: new URLSearchParams(fragment.slice(1)).get('key') };
}

/** A code as people give it: in any case, with spaces or dashes, or inside a pasted link. */
export function codeIn(typed: string): string {
  const code = typed.match(/.*\/r\/([^/?#\s]+)/)?.[1] ?? typed;
  return code
    .normalize('NFKC')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toUpperCase();
}

/** Null for the home page. */
export function routeOf(path: string, fragment: string, query = ''): Route | null {
  const [, typed, table] = path.match(/^r\/([^/]+)(\/table)?\/?$/) ?? [];
  const code = typed && codeIn(typed.replace(/%[\da-f]{2}/gi, ''));
  if (!code) return null;
  return {
    code,
    shared: Boolean(table),
    crowd: new URLSearchParams(query).has('crowd'),
    token: new URLSearchParams(fragment.slice(1)).get('seat'),
  };
}
