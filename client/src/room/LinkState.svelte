<!-- @component Says that the connection is cut, unless it is mended at once. -->
<script lang="ts">
  import { texts } from '../i18n/texts';
  import { explained } from './refusals';
  import type { Room } from './room.svelte';

  let { room }: { room: Room } = $props();

  const GRACE_MS = 700;
  const t = texts({ cut: 'Connection lost. Reconnecting…' }, { cut: 'Connexion perdue. Reconnexion…' });
  let cut = $state(false);

  $effect(() => {
    cut = false;
    if (room.link !== 'connecting') return;
    const timer = setTimeout(() => (cut = true), GRACE_MS);
    return () => clearTimeout(timer);
  });
</script>

<div role="status">
  {#if cut}<p>{room.delay ? explained(room.delay) : t.cut}</p>{/if}
</div>

<style>
  div {
    position: fixed;
    inset: 0 0 auto;
    z-index: 10;
    pointer-events: none;
  }
  p {
    padding: 0.8rem;
    color: var(--on-wax);
    background-color: var(--wax);
    font-weight: 600;
    text-align: center;
  }
</style>
