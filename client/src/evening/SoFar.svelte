<!-- @component Fetches the room's evening, once there is one. -->
<script lang="ts">
  import type { RoomView } from 'tablee-client';
  import type { Room } from '../room/room.svelte';
  import Fetched from '../ui/Fetched.svelte';
  import { withTexts } from './fetched';

  let { room, view }: { room: Room; view: RoomView } = $props();
</script>

{#if view.evening.matches.length || view.room.keep}
  <Fetched part={withTexts(import('./Evening.svelte'))}>
    {#snippet children({ default: Evening })}<Evening {room} {view} />{/snippet}
  </Fetched>
{/if}
