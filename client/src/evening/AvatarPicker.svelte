<!-- @component Chooses one's pawn, which this browser then brings to every table. -->
<script lang="ts">
  import type { RoomView } from 'tablee-client';
  import { everybody } from '../people/roster';
  import type { Room } from '../room/room.svelte';
  import Pawn from '../ui/Pawn.svelte';
  import { PAWNS, pawnsOfSeats } from '../ui/pawns';
  import { store } from './stored';
  import { t } from './texts';

  let { room, view }: { room: Room; view: RoomView } = $props();

  const me = $derived(everybody(view).find(({ id }) => id === view.me));
  const mine = $derived(view.you === null ? me?.avatar : pawnsOfSeats(view.players)[view.you].name);
  const taken = $derived(everybody(view).map(({ avatar }) => avatar));

  function choose(avatar: string) {
    if (!me?.via) store('avatar', avatar);
    void room.send({ type: 'profile', avatar });
  }
</script>

<div role="group" aria-label={t.pawns}>
  {#each PAWNS as pawn (pawn.name)}
    <button
      aria-pressed={pawn.name === mine}
      disabled={pawn.name !== mine && taken.includes(pawn.name)}
      onclick={() => choose(pawn.name)}
    >
      <Pawn seat={pawn} size="2.75rem" label={t.animals[pawn.name as keyof typeof t.animals]} />
    </button>
  {/each}
</div>
<p class="hint">{t.pawnsWhy}</p>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    justify-items: center;
    gap: 0.4rem;
    margin-bottom: 0.5rem;
  }
  button {
    display: flex;
    padding: 0.15rem;
    border: 0.2rem solid transparent;
    border-radius: 50%;
    background: none;
  }
  [aria-pressed='true'] {
    border-color: var(--text);
  }
  button:disabled {
    opacity: 0.3;
  }
</style>
