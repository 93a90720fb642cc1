/** Sends a choice that was made but not confirmed, just before the sand runs out. */
import { getContext, setContext, untrack } from 'svelte';

const KEY = Symbol();
/** Time for a move to reach the server over a poor network. */
const MARGIN_MS = 1000;

/** `deadline` and `now` are on the server's clock. */
export function provideLastMoment(deadline: () => number | null, now: () => number): void {
  const end = $derived(deadline());
  let reached = $state<number>();
  $effect(() => {
    if (end === null) return;
    const timer = setTimeout(() => (reached = end), end - MARGIN_MS - untrack(now));
    return () => clearTimeout(timer);
  });
  setContext(KEY, () => reached === end);
}

/** Calls `send` if the choice is `ready` in the hourglass's last second. */
export function sendAtLastMoment(ready: () => boolean, send: () => unknown): void {
  const ending = getContext<(() => boolean) | undefined>(KEY);
  const due = $derived(Boolean(ending?.()) && ready());
  $effect(() => void (due && untrack(send)));
}
