import { routeOf } from './address';

/** The app's own address, which ends with a slash. It may have a path. */
export const root = document.baseURI;

// The server's `<base>` is relative to the first page, and some browsers read it again after each move.
document.querySelector('base')?.setAttribute('href', root);

/** A file or a picture that the server names by its path. */
export const served = (path: string) => root + path.replace(/^\//, '');

const here = (): string => history.state?.path ?? location.href.slice(root.length).replace(/[?#].*/, '');

function current() {
  const route = routeOf(here(), location.hash, location.search);
  // A seat's token must not stay in the address bar, from where people copy the invitation.
  if (location.hash) history.replaceState(history.state, '', location.pathname);
  return route;
}

let route = $state.raw(current());

export const navigation = {
  get route() {
    return route;
  },
  read(): void {
    route = current();
  },
  go(path: string): void {
    history.pushState(null, '', root + path);
    navigation.read();
    scrollTo(0, 0);
  },
  /** Takes the room's code out of the address bar, for a stream. A reload still finds the room. */
  conceal(hidden: boolean): void {
    const path = here();
    history.replaceState(hidden ? { path } : null, '', hidden ? root : root + path);
  },
};
