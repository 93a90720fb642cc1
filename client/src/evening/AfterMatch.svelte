<!-- @component Fetches what goes under a podium. -->
<script lang="ts">
  import type { RoomView } from 'tablee-client';
  import type { Standing } from '../games/contract';
  import Fetched from '../ui/Fetched.svelte';
  import { withTexts } from './fetched';

  let { view, standings }: { view: RoomView; standings: Standing[] } = $props();
</script>

<Fetched part={withTexts(import('./Ending.svelte'))}>
  {#snippet children({ default: Ending })}<Ending {view} {standings} />{/snippet}
</Fetched>
