<!-- @component Everybody in the room, seat by seat, with the evening's wins and what can be done about each. -->
<script lang="ts">
  import type { Player, RoomView } from 'tablee-client';
  import { nameOf } from '../games/reading';
  import type { Room } from '../room/room.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import Pawn from '../ui/Pawn.svelte';
  import Manage from './Manage.svelte';
  import { benched, inPlay, personWithId, type Person } from './roster';
  import { presence, t } from './texts';

  let { room, view }: { room: Room; view: RoomView } = $props();

  let managed = $state<string>();
  const bench = $derived(benched(view));
  const teams = $derived(view.room.options.teams === true);
  // In a match, only somebody on the bench can join a team, and the team must agree.
  const mayJoin = $derived(teams && personWithId(view, view.me) && !(inPlay(view) && view.you !== null));

  function notes(person: Person | Player, seat: number | null): string {
    const owner = 'via' in person && personWithId(view, person.via);
    return [
      person.id === view.me && t.you,
      person.id === view.room.host_id && t.host,
      view.players[seat ?? -1]?.covered ? t.covered : presence(person),
      owner && t.via(owner.name),
      'muted' in person && person.muted && t.muted,
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

{#snippet line(person: Person | Player, seat: number | null)}
  {const { id, name, wins } = $derived(person)}
  {const manageable = $derived(
    'bot' in person ? room.hosting && !inPlay(view) : room.hosting || id === view.me,
  )}
  <div class="line">
    <p><bdi>{name}</bdi> <span class="hint">{notes(person, seat)}</span></p>
    {#if wins}<span class="wins"><Glyph name="star" /> {t.wins(wins)}</span>{/if}
    {#if manageable}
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
  {#if manageable && managed === id}
    <Manage {room} {view} {person} {seat} ondone={() => (managed = undefined)} />
  {/if}
{/snippet}

<ul class={['bare', { teams }]} aria-label={t.seats}>
  {#each view.players as player, seat (player.id)}
    <li class="seat">
      <div class="token">
        <Pawn {seat} size="2.2rem" />
        {#if mayJoin && seat !== view.you && player.members.length}
          <button
            class="button small"
            aria-label={t.joinTeam(nameOf(view, seat))}
            onclick={() => room.send({ type: inPlay(view) ? 'ask' : 'team', seat })}
          >
            {t.join}
          </button>
        {/if}
      </div>
      <div>
        {#each player.members as member (member.id)}{@render line(member, seat)}{:else}{@render line(
            player,
            seat,
          )}{/each}
      </div>
    </li>
  {/each}
</ul>
{#if bench.length}
  <h3>{t.bench}</h3>
  <ul class="bare" aria-label={t.bench}>
    {#each bench as guest (guest.id)}<li>{@render line(guest, null)}</li>{/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }
  .seat {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.55rem;
  }
  .teams .seat + .seat {
    padding-top: 0.4rem;
    border-top: 1px solid color-mix(in srgb, var(--text) 25%, transparent);
  }
  .token {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.25rem;
    padding-top: 0.1rem;
  }
  .teams .token {
    width: 5rem;
  }
  .token button {
    width: 100%;
    padding-inline: 0;
    font-size: 0.8rem;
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
</style>
