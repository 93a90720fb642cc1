<!-- @component One tap sets the room up for a kind of group. -->
<script lang="ts">
  import type { GameInfo, RoomView } from 'tablee-client';
  import { boxOf } from '../games/catalogue.svelte';
  import { texts } from '../i18n/language.svelte';
  import type { Room } from '../room/room.svelte';
  import { commandsFor, wayOf, WAYS, type Way } from './ways';

  let { room, view, game }: { room: Room; view: RoomView; game: GameInfo } = $props();

  const t = texts('ways');

  let pending = $state<Way>();
  const current = $derived(pending ?? wayOf(view));

  async function choose(way: Way) {
    if (pending) return;
    pending = way;
    for (const command of commandsFor(way, view, game)) if (!(await room.send(command))) break;
    pending = undefined;
  }
</script>

<section class="paper stack" aria-labelledby="ways">
  <h2 id="ways">{t.title}</h2>
  <div>
    {#each WAYS as way (way)}
      <button class="button small" aria-pressed={way === current} onclick={() => choose(way)}>
        {t.names[way]}
      </button>
    {/each}
  </div>
  <p class="hint" role="status">
    {current === 'together' && boxOf(game.id).aloud ? t.aloud : ''}
    {t.hints[current]}
  </p>
</section>

<style>
  section {
    --gap: 0.6rem;
  }
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }
  button {
    padding-inline: 0.3em;
  }
  [aria-pressed='true'] {
    border-color: var(--ink);
    color: var(--paper);
    background-color: var(--ink);
  }
</style>
