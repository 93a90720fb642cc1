<!-- @component The common pot: who has put in how many cards, and a way to add one's own. -->
<script lang="ts">
  import type { GameInfo, RoomView } from 'tablee-client';
  import { personWithId } from '../people/roster';
  import type { Room } from '../room/room.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import Sure from '../ui/Sure.svelte';
  import EditorSheet from './EditorSheet.svelte';
  import { t } from './texts';

  let { room, view, game }: { room: Room; view: RoomView; game: GameInfo } = $props();

  let adding = $state(false);
</script>

<h3>{t.pot}</h3>
{#if view.room.pot.length}
  <ul class="bare" aria-label={t.pot}>
    {#each view.room.pot as { player, count } (player)}
      {const name = $derived(personWithId(view, player)?.name ?? t.somebody)}
      <li class="row">
        <span><bdi>{name}</bdi> · {t.cards(count)}</span>
        {#if player === view.me || room.hosting}
          <Sure
            label={t.withdraw}
            question={player === view.me ? t.withdrawMine : t.withdrawTheirs(name)}
            onconfirm={() => room.send({ type: 'withdraw', player })}
          />
        {/if}
      </li>
    {/each}
  </ul>
{/if}
<p class="hint">{view.room.pot.length ? t.potDealt : t.potHint}</p>
{#if view.me}
  <button class="button" onclick={() => (adding = true)}><Glyph name="plus" />{t.addMine}</button>
{/if}
{#if adding}
  <EditorSheet
    {game}
    what="pot"
    use={({ id }) => room.send({ type: 'contribute', deck: id })}
    onclose={() => (adding = false)}
  />
{/if}

<style>
  li {
    justify-content: space-between;
    min-height: 2.6rem;
  }
  bdi {
    font-weight: 600;
  }
</style>
