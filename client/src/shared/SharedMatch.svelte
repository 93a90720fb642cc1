<script lang="ts">
  import type { RoomView } from 'tablee-client';
  import type { Screens } from '../games/catalogue.svelte';
  import Call from '../match/Call.svelte';
  import Podium from '../match/Podium.svelte';
  import { staging } from '../match/staging.svelte';
  import Tally from '../match/Tally.svelte';
  import Seats from '../people/Seats.svelte';
  import type { Room } from '../room/room.svelte';

  let { room, view, screens }: { room: Room; view: RoomView; screens: Screens } = $props();

  const stage = staging(
    () => view,
    () => screens,
  );
</script>

<div class={['call', { podium: stage.podium }]}><Call {room} {view} {screens} podium={stage.podium} /></div>
{#if stage.podium}
  <div class="table ending">
    <div class={['stack results', { crowded: view.players.length > 8 }]}>
      <Podium {view} standings={stage.standings} />
      <Tally {view} />
    </div>
    {#if screens.Final}<div class="board"><screens.Final {view} /></div>{/if}
  </div>
{:else}
  <div class="table">
    <div class="board"><screens.Board {view} /></div>
    <div class="seats"><Seats {view} standings={stage.standings} column /></div>
  </div>
{/if}

<style>
  .call {
    font-size: 1.3rem;
  }
  .call :global(h1) {
    font-size: 1.3em;
  }
  .podium {
    text-align: center;
  }
  .podium :global(h1) {
    font-size: 1.9em;
  }
  .table {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 1rem 1.5rem;
  }
  .board {
    container-type: inline-size;
    display: flex;
    flex: 100 1 40rem;
    flex-direction: column;
    justify-content: center;
    gap: 0.75rem;
    min-width: 0;
  }
  .seats {
    flex: 1 1 16rem;
    align-self: center;
    min-width: 0;
  }
  .ending {
    justify-content: center;
  }
  .ending > * {
    flex: 0 1 38rem;
  }
  .results {
    justify-content: center;
    font-size: 1.4rem;
  }
  .crowded {
    font-size: 1rem;
  }
</style>
