<!-- @component Says that the connection is cut or slow to come, unless that is over at once. -->
<script lang="ts">
  import { texts } from '../i18n/language.svelte';
  import { explained } from './refusals';
  import type { Room } from './room.svelte';

  let { room }: { room: Room } = $props();

  const GRACE_MS = { cut: 700, slow: 3000 };
  const t = texts('linkState');
  const trouble = $derived(room.view ? 'cut' : 'slow');
  let shown = $state(false);
  let height = $state(0);

  // The bar lies over the rail. What sticks to the top of the screen stops under it.
  $effect(() => document.documentElement.style.setProperty('--link-bar', `${height}px`));

  $effect(() => {
    shown = false;
    if (room.link !== 'connecting') return;
    const timer = setTimeout(() => (shown = true), GRACE_MS[trouble]);
    return () => clearTimeout(timer);
  });
</script>

<div role="status" bind:offsetHeight={height}>
  {#if shown || room.delay}<p>{room.delay ? explained(room.delay) : t[trouble]}</p>{/if}
</div>

<style>
  div {
    position: fixed;
    inset: 0 0 auto;
    z-index: 10;
    pointer-events: none;
  }
  p {
    display: grid;
    place-items: center;
    min-height: 3.1rem;
    padding: 0.2rem 0.8rem;
    line-height: 1.2;
    color: var(--on-wax);
    background-color: var(--wax);
    font-weight: 600;
    text-align: center;
  }
</style>
