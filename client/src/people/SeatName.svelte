<!-- @component The names of a seat's people, one under the other. Each is cut short rather than wrapped. -->
<script lang="ts">
  import type { Player } from 'tablee-client';
  import { namesOf } from '../games/reading';

  let { player }: { player: Player } = $props();
</script>

{#each namesOf(player) as name, index (index)}<bdi>{name}</bdi>{/each}

<style>
  bdi {
    display: block;
    max-width: 100%;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
