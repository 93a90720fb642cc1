<!-- @component Everybody in the room, with the evening's wins and what the host can do about each. -->
<script lang="ts">
  import type { Command, Guest, Player, RoomView } from 'tablee-client';
  import { catalogue } from '../games/catalogue.svelte';
  import type { Room } from '../room/room.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import Pawn from '../ui/Pawn.svelte';
  import Sure from '../ui/Sure.svelte';
  import { presence, t } from './texts';

  let { room, view }: { room: Room; view: RoomView } = $props();

  let managed = $state<string>();
  const inPlay = $derived(view.room.status === 'playing' || view.room.status === 'paused');

  type Offer = [label: string, command: Command];

  function forPlayer({ id: player, bot, covered, online }: Player): Offer[] {
    if (bot) return [];
    const offers: Offer[] = online ? [[t.makeHost, { type: 'make_host', player }]] : [];
    if (!inPlay) offers.push([t.sitOut, { type: 'sit_out', player }]);
    else if (!covered) offers.push([t.cover, { type: 'cover', player }]);
    return offers;
  }

  function forGuest({ id: player }: Guest): Offer[] {
    const free = !inPlay && view.players.length < (catalogue.find(view.room.game)?.max_players ?? 0);
    const seats = view.players.flatMap(({ name, bot, online }, seat): Offer[] =>
      bot || !online ? [[t.replace(name), { type: 'sit_in', player, seat }]] : [],
    );
    return free ? [[t.sitIn, { type: 'sit_in', player }], ...seats] : seats;
  }

  async function send(command: Command) {
    if (await room.send(command)) managed = undefined;
  }
</script>

{#snippet line(person: Player | Guest, seat: number | null, offers: Offer[])}
  {const { id, name, wins } = $derived(person)}
  {const bot = $derived('bot' in person && person.bot)}
  {const notes = $derived([
    id === view.me && t.you,
    seat !== null && seat === view.room.host && t.host,
    presence(person),
  ])}
  <li>
    <div class="line">
      {#if seat !== null}<Pawn {seat} size="2.2rem" />{/if}
      <p><bdi>{name}</bdi> <span class="hint">{notes.filter(Boolean).join(' · ')}</span></p>
      {#if wins}<span class="wins"><Glyph name="star" /> {t.wins(wins)}</span>{/if}
      {#if room.hosting && id !== view.me && !(bot && inPlay)}
        <button
          class="button quiet small"
          aria-label={t.manage(name)}
          aria-expanded={managed === id}
          onclick={() => (managed = managed === id ? undefined : id)}
        >
          <Glyph name="more" />
        </button>
      {/if}
    </div>
    {#if room.hosting && managed === id}
      <div class="row">
        {#each offers as [label, command], index (index)}
          <button class="button small" onclick={() => send(command)}>{label}</button>
        {/each}
        {#if bot}
          <button class="button small" onclick={() => send({ type: 'kick', player: id })}>{t.kick}</button>
        {:else}
          <Sure
            label={t.kick}
            question={t.kickSure(name)}
            onconfirm={() => send({ type: 'kick', player: id })}
          />
        {/if}
      </div>
    {/if}
  </li>
{/snippet}

<ul class="bare" aria-label={t.seats}>
  {#each view.players as player, seat (player.id)}{@render line(player, seat, forPlayer(player))}{/each}
</ul>
{#if view.bench.length}
  <h3>{t.bench}</h3>
  <ul class="bare" aria-label={t.bench}>
    {#each view.bench as guest (guest.id)}{@render line(guest, null, forGuest(guest))}{/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 0.55rem;
    min-height: 2.4rem;
  }
  p {
    flex: 1;
    min-width: 0;
    line-height: 1.2;
  }
  bdi {
    margin-right: 0.2em;
    font-weight: 600;
  }
  .hint {
    display: inline-block;
  }
  .wins {
    flex: none;
    font-size: 0.85rem;
  }
  .row {
    padding: 0.4rem 0 0.5rem;
  }
  .row button {
    overflow-wrap: anywhere;
  }
</style>
