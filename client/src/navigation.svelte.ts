import { deckRouteOf, routeOf } from './address';
import { isHidden } from './room/places';

/** The app's own address, which ends with a slash. It may have a path. */
export const root = document.baseURI;

// The server's `<base>` is relative to the first page, and some browsers read it again after each move.
document.querySelector('base')?.setAttribute('href', root);

/** A file or a picture that the server names by its path. */
export const served = (path: string) => root + path.replace(/^\//, '');

const here = (): string => history.state?.path ?? location.href.slice(root.length).replace(/[?#].*/, '');

/** A tab starts with a copy of the session storage of the tab that opened it. */
const HANDED_OVER = 'tablee.opening';

function takeHandedPath(): void {
  try {
    const path = sessionStorage.getItem(HANDED_OVER);
    sessionStorage.removeItem(HANDED_OVER);
    if (path) history.replaceState({ path }, '');
  } catch {
    // Where storage is refused, nothing was handed over.
  }
}

/** Whether a path has the code of a room that hides it. */
const isSecret = (path: string) => isHidden(routeOf(path, '')?.code ?? '');

function current() {
  const route = routeOf(here(), location.hash, location.search);
  // A seat's token must not stay in the address bar, from where people copy the invitation.
  if (location.hash) history.replaceState(history.state, '', location.pathname);
  if (isSecret(here())) history.replaceState({ ...history.state, path: here() }, '', root);
  return route;
}

takeHandedPath();
// It is read first, because `current` clears the fragment.
let decks = $state.raw(deckRouteOf(here(), location.hash));
let route = $state.raw(current());

/** The functions that close the open sheets, the topmost last. */
const sheets: (() => void)[] = [];

/**
 * An open sheet has an entry of its own in the history, so that Back has something to undo. The entry stays
 * when the sheet is closed in another way, and serves the next one: going back by script would race with `go`.
 */
const sheetEntry = () => (history.state?.sheet ? { path: here(), hidden: 'path' in history.state } : null);
let onSheetEntry = sheetEntry();

function addSheetEntry(): void {
  if (history.state?.sheet) return;
  history.scrollRestoration = 'manual';
  history.pushState({ ...history.state, sheet: true }, '');
  onSheetEntry = sheetEntry();
}

function read(): void {
  decks = deckRouteOf(here(), location.hash);
  route = current();
  onSheetEntry = sheetEntry();
}

export const navigation = {
  get route() {
    return route;
  },
  get decks() {
    return decks;
  },
  /** Follows the browser's Back and Forward. */
  moved(): void {
    const left = onSheetEntry;
    if (left?.path !== here() || history.state?.sheet || location.hash) return read();
    // The code may have been hidden or shown since this entry was made.
    navigation.conceal(left.hidden);
    if (!sheets.length) return history.back();
    if (sheets.length > 1) addSheetEntry();
    sheets[sheets.length - 1]();
  },
  /** Back calls `close` instead of leaving the page, until the function that this gives is called. */
  closeOnBack(close: () => void): () => void {
    sheets.push(close);
    addSheetEntry();
    return () => void sheets.splice(sheets.indexOf(close), 1);
  },
  go(path: string): void {
    const enter = history.state?.sheet ? 'replaceState' : 'pushState';
    if (isSecret(path)) history[enter]({ path }, '', root);
    else history[enter](null, '', root + path);
    read();
    scrollTo(0, 0);
  },
  /** Opens a page in a new tab, whose address bar never shows it. */
  openConcealed(path: string): void {
    try {
      sessionStorage.setItem(HANDED_OVER, path);
      open(root);
      sessionStorage.removeItem(HANDED_OVER);
    } catch {
      open(root + path);
    }
  },
  /** Takes the room's code out of the address bar, for a stream. A reload still finds the room. */
  conceal(hidden: boolean): void {
    const path = here();
    const sheet = history.state?.sheet;
    history.replaceState(hidden ? { path, sheet } : { sheet }, '', hidden ? root : root + path);
    onSheetEntry = sheetEntry();
  },
};
