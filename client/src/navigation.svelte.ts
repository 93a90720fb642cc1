import { routeOf } from './address';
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
  if (isSecret(here())) history.replaceState({ path: here() }, '', root);
  return route;
}

takeHandedPath();
let route = $state.raw(current());

export const navigation = {
  get route() {
    return route;
  },
  read(): void {
    route = current();
  },
  go(path: string): void {
    if (isSecret(path)) history.pushState({ path }, '', root);
    else history.pushState(null, '', root + path);
    navigation.read();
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
    history.replaceState(hidden ? { path } : null, '', hidden ? root : root + path);
  },
};
