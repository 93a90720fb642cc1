import type { RoomView } from 'tablee-client';

/**
 * The server clears a finished match as soon as the seats change. This keeps its last view on one screen,
 * until it is dismissed there or another match is dealt.
 */
export function keptPodium(live: () => RoomView) {
  let last: RoomView | undefined;
  let dismissed = $state<string | null>(null);

  const kept = $derived.by((): RoomView | undefined => {
    const now = live();
    if (now.room.status !== 'lobby') {
      last = now.room.status === 'over' ? now : undefined;
      return undefined;
    }
    if (!last || last.commitment === dismissed) return undefined;
    const { game, options, status } = last.room;
    return { ...last, room: { ...now.room, game, options, status, host: last.room.host } };
  });

  return {
    /** The finished match, while the room has gone back to its lobby. */
    get view(): RoomView | undefined {
      return kept;
    },
    dismiss: () => void (dismissed = last?.commitment ?? null),
  };
}

const UNATTENDED_MS = 30_000;

/** Nobody touches a television. Its podium outlasts only an arrival or a departure, and only for a while. */
export function keptPodiumOnTelevision(live: () => RoomView) {
  const podium = keptPodium(live);
  const people = ({ players, bench }: RoomView) =>
    String([...players.flatMap(({ members }) => members), ...bench].map(({ id }) => id).sort());
  const kept = $derived.by(() => {
    const { view } = podium;
    return view?.room.game === live().room.game && people(view) !== people(live()) ? view : undefined;
  });
  const cleared = $derived(Boolean(podium.view));
  const staying = $derived(Boolean(kept));

  $effect(() => {
    if (!cleared) return;
    const timer = setTimeout(podium.dismiss, staying ? UNATTENDED_MS : 0);
    return () => clearTimeout(timer);
  });

  return {
    get view(): RoomView | undefined {
      return kept;
    },
  };
}
