<!-- @component What stands between this person and the game, each with its way out. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { RoomView } from 'tablee-client';
  import { nameOf } from '../games/reading';
  import { texts } from '../i18n/language.svelte';
  import type { Room } from '../room/room.svelte';

  let { room, view }: { room: Room; view: RoomView } = $props();

  const t = texts('prompters');

  const putOff = new SvelteSet<string>();
  const guest = $derived(view.bench.find(({ id }) => id === view.me));
  const botSeat = $derived(view.players.findIndex(({ bot }) => bot));
  const requests = $derived(
    view.bench.filter(({ id, wants }) => wants !== null && !putOff.has(`${id} ${wants}`)),
  );
  const absent = $derived(
    view.players.filter(
      ({ bot, online, covered }, seat) =>
        !bot && !online && !covered && view.phase !== 'reveal' && view.waiting.includes(seat),
    ),
  );
</script>

<div class="stack prompters" role="status">
  {#if view.me === null}
    <div class="paper row">
      <p>{t.watching}</p>
      <button class="button small" onclick={() => room.close()}>{t.join}</button>
    </div>
  {:else if guest}
    <div class="paper row">
      {#if guest.wants !== null}
        <p>{t.asked(nameOf(view, guest.wants))}</p>
        <button class="button small" onclick={() => room.send({ type: 'ask', seat: null })}>
          {t.withdraw}
        </button>
      {:else}
        <p>{t.bench}</p>
        {#if botSeat >= 0}
          <button class="button small" onclick={() => room.send({ type: 'ask', seat: botSeat })}>
            {t.askFor(nameOf(view, botSeat))}
          </button>
        {/if}
      {/if}
    </div>
  {:else if view.players[view.you ?? -1]?.covered}
    <div class="paper row">
      <p>{t.covered}</p>
      <button class="button primary small" onclick={() => room.send({ type: 'back' })}>{t.back}</button>
    </div>
  {/if}
  {#if room.hosting}
    {#each requests as { id: player, name, wants: seat } (player)}
      {const bot = $derived(view.players[seat ?? -1]?.bot)}
      <div class="paper row">
        <p>{bot ? t.wants(name, nameOf(view, seat)) : t.claims(nameOf(view, seat))}</p>
        <button class="button primary small" onclick={() => room.send({ type: 'sit_in', player, seat })}>
          {t.agree}
        </button>
        {#if bot}
          <button class="button small" onclick={() => putOff.add(`${player} ${seat}`)}>{t.later}</button>
        {:else}
          <button class="button small" onclick={() => room.send({ type: 'kick', player })}>{t.refuse}</button>
        {/if}
      </div>
    {/each}
    {#each absent.slice(0, 1) as { id: player, name } (player)}
      <div class="paper row">
        <p>{t.away(name)}</p>
        <button class="button small" onclick={() => room.send({ type: 'cover', player })}>{t.cover}</button>
      </div>
    {/each}
  {/if}
</div>

<style>
  /* Out of the flow while it is empty, yet still there: a live region must exist before it speaks. */
  .prompters:not(:has(p)) {
    position: absolute;
  }
  .paper {
    padding: 0.6rem 0.75rem;
    border-left: 0.4rem solid var(--blue);
  }
  p {
    flex: 1 1 10rem;
  }
</style>
