<!-- @component A player's token and name, on one line that never overflows. -->
<script lang="ts">
  import type { RoomView } from 'tablee-client';
  import { nameOf } from '../games/reading';
  import Pawn from './Pawn.svelte';

  let { view, seat }: { view: Pick<RoomView, 'players'>; seat: number } = $props();
</script>

<span><Pawn {seat} size="1.5em" /><bdi>{nameOf(view, seat)}</bdi></span>

<style>
  span {
    display: inline-grid;
    grid-template-columns: auto minmax(0, auto);
    justify-content: start;
    align-items: center;
    gap: 0.35em;
    min-width: 0;
    max-width: 100%;
    vertical-align: middle;
  }
  bdi {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
