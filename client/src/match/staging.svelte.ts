import { untrack } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';
import type { RoomView } from 'tablee-client';
import type { Screens } from '../games/catalogue.svelte';
import type { Standing } from '../games/contract';

const BEAT_MS = 800;
const BEFORE_THE_PODIUM_MS = 3500;

/** While a game stages its reveal, the scores and the podium wait, so as not to give the end away. */
export function staging(view: () => RoomView, screens: () => Screens) {
  const phase = $derived(view().phase);
  const live = $derived(view().players.map((_, seat) => screens().standing?.(view(), seat) ?? {}));
  let held = $state.raw<Standing[]>();
  let before: Standing[] | undefined;

  $effect.pre(() => {
    const staged = (phase === 'reveal' || phase === 'over') && !untrack(() => prefersReducedMotion.current);
    const beats = staged && before ? untrack(() => screens().beats?.(view()) ?? 0) : 0;
    held = beats ? before : undefined;
    if (!beats) return;
    const ms = beats * BEAT_MS + (phase === 'over' ? BEFORE_THE_PODIUM_MS : 0);
    const timer = setTimeout(() => (held = undefined), ms);
    return () => clearTimeout(timer);
  });
  $effect(() => void (before = live));

  return {
    get standings(): Standing[] {
      return held ?? live;
    },
    get podium(): boolean {
      return phase === 'over' && !held;
    },
    skip: () => (held = undefined),
    /** Follows a value, but keeps it as it was for as long as a reveal is being staged. */
    delayed<Value>(value: () => Value): { readonly current: Value } {
      let current = $state.raw(value());
      $effect.pre(() => void (held || (current = value())));
      return {
        get current() {
          return current;
        },
      };
    },
  };
}
