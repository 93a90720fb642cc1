<!-- @component What can be done about one person or bot: by the host, or by that person. -->
<script lang="ts">
  import type { Command, Player, RoomView } from 'tablee-client';
  import { nameOf } from '../games/reading';
  import type { Room } from '../room/room.svelte';
  import Select from '../ui/Select.svelte';
  import Sure from '../ui/Sure.svelte';
  import Rename from './Rename.svelte';
  import { hasFreeSeat, inPlay, isBotsOwn, isTeam, type Person } from './roster';
  import { seatsOf, sitDown } from './seat-commands';
  import { t } from './texts';

  interface Props {
    room: Room;
    view: RoomView;
    person: Person | Player;
    seat: number | null;
    ondone: () => void;
  }
  let { room, view, person, seat, ondone }: Props = $props();

  type Offer = [label: string, command: Command];
  const LEVELS = ['easy', 'normal', 'hard'] as const;

  const player = $derived(person.id);
  const mine = $derived(player === view.me);
  const between = $derived(!inPlay(view));

  function fromSeat(seat: number): Offer[] {
    if (!between) {
      return mine || view.players[seat].covered ? [] : [[t.cover, { type: 'cover', player }]];
    }
    const out: Offer = [mine ? t.standUp : t.sitOut, { type: 'sit_out', player }];
    const alone: Offer = [t.alone, { type: 'team', seat: null, player }];
    return isTeam(view.players[seat]) && hasFreeSeat(view, seatsOf(view)) ? [alone, out] : [out];
  }

  function fromBench(): Offer[] {
    if (mine && between) return [[t.sitDown, sitDown(view)]];
    if (!room.hosting) return [];
    const seats = view.players.flatMap((other, seat): Offer[] =>
      isBotsOwn(other) || !other.online
        ? [[t.replace(nameOf(view, seat)), { type: 'sit_in', player, seat }]]
        : [],
    );
    const free = between && view.players.length < seatsOf(view);
    return free ? [[t.sitIn, { type: 'sit_in', player }], ...seats] : seats;
  }

  function asHost({ online, muted }: Person): Offer[] {
    if (mine) return [];
    const offers: Offer[] = [[muted ? t.unmute : t.mute, { type: 'mute', player, on: !muted }]];
    if (online && player !== view.room.host_id) offers.push([t.makeHost, { type: 'make_host', player }]);
    return offers;
  }

  async function send(...commands: Command[]) {
    const done = ondone;
    for (const command of commands) if (!(await room.send(command))) return;
    done();
  }
</script>

<div class="stack">
  {#if 'bot' in person}
    <!-- A bot keeps its level for life, so another one takes over. -->
    <Select
      label={t.level}
      value={person.level ?? 'normal'}
      choices={LEVELS.map((level) => [level, t.levels[level]] as const)}
      onchange={(level) => send({ type: 'kick', player }, { type: 'add_bot', level })}
    />
    <div class="row">
      <button class="button small" onclick={() => send({ type: 'kick', player })}>{t.kick}</button>
    </div>
  {:else}
    <Rename {room} {person} {ondone} />
    {#if view.room.options.teams && between && !mine}
      <Select
        label={t.team}
        value={seat}
        choices={[
          ...(seat === null ? [[null, t.bench] as const] : []),
          ...view.players.map((_, other) => [other, nameOf(view, other)] as const),
        ]}
        onchange={(seat) => send({ type: 'team', seat, player })}
      />
    {/if}
    <div class="row">
      {#each [...(seat === null ? fromBench() : fromSeat(seat)), ...asHost(person)] as [label, command], index (index)}
        <button class="button small" onclick={() => send(command)}>{label}</button>
      {/each}
      {#if !mine}
        <Sure
          label={t.kick}
          question={t.kickSure(person.name)}
          onconfirm={() => send({ type: 'kick', player })}
        />
      {/if}
    </div>
  {/if}
</div>

<style>
  .stack {
    --gap: 0.5rem;
    padding: 0.4rem 0 0.5rem;
  }
  button {
    overflow-wrap: anywhere;
  }
</style>
