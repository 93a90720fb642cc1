import type { RoomView } from 'tablee-client';
import { showAvatarsOf } from '../ui/avatars.svelte';

let followed = $state.raw<() => RoomView | undefined>();

/** The room on this page as it is now, for the sheets that outlive the screen that opened them. */
export const liveView = (): RoomView | undefined => followed?.();

/** Gives the pawns their avatars, and keeps the room among "your tables". */
export function followRoom(view: () => RoomView | undefined): void {
  showAvatarsOf(() => view()?.players ?? []);
  $effect(() => {
    followed = view;
    return () => (followed = undefined);
  });

  const worthKeeping = $derived.by(() => {
    const now = view();
    if (!now?.me || now.mine) return '';
    const people = now.players.flatMap(({ members }) => members).length + now.bench.length;
    const { keep, game, status } = now.room;
    return people > 1 || keep || now.evening.matches.length ? [people, keep, game, status].join() : '';
  });
  $effect(() => {
    if (!worthKeeping) return;
    import('./tables').then(
      ({ noteTable }) => noteTable(view()),
      () => {},
    );
  });
}
