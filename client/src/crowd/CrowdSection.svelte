<!-- @component The crowd on a player's or a host's own screen. It is folded away for somebody who is playing. -->
<script lang="ts">
  import type { RoomView } from 'tablee-client';
  import type { Room } from '../room/room.svelte';
  import CrowdPanel from './CrowdPanel.svelte';
  import { t } from './texts';

  let { room, view }: { room: Room; view: RoomView } = $props();

  const wanted = $derived(view.phase === 'over' || (room.hosting && view.you === null));
</script>

{#if view.crowd}
  <details class="mat" open={wanted}>
    <summary>{t.title}</summary>
    <CrowdPanel {view} crowd={view.crowd} host={room.hosting ? room : undefined} />
  </details>
{/if}

<style>
  details:not([open]) {
    padding-bottom: 0;
  }
  details {
    padding-top: 0;
  }
</style>
