<!-- @component Tells somebody with no seat what will happen, and offers what they can do meanwhile. -->
<script lang="ts">
  import type { Guest, RoomView } from 'tablee-client';
  import { nameOf } from '../games/reading';
  import { texts } from '../i18n/language.svelte';
  import type { Room } from '../room/room.svelte';
  import Prompter from './Prompter.svelte';
  import { everybody, inPlay, isBotsOwn, personWithId, smallestTeam } from './roster';
  import { sitDown } from './seat-commands';

  let { room, view, guest }: { room: Room; view: RoomView; guest: Guest } = $props();

  const t = texts('onTheBench');

  const botSeat = $derived(view.players.findIndex(isBotsOwn));
  const team = $derived(view.room.options.teams ? smallestTeam(view) : undefined);
  const ask = (seat: number | null) => room.send({ type: 'ask', seat });

  function claimed(): string {
    const owner = personWithId(view, guest.claims);
    if (owner?.online) return t.ownerAsked(owner.name);
    const alone = guest.claims === view.room.host_id && !everybody(view).some(({ online }) => online);
    return alone ? t.loneHost : t.claimed(owner?.name ?? guest.name);
  }

  async function backToDoor() {
    if (await room.send({ type: 'leave' })) room.close();
  }

  async function joinCrowd() {
    const [here, name] = [room, guest.name];
    if (await here.send({ type: 'leave' })) await here.join(name, { crowd: true });
  }
</script>

{#if guest.claims || !guest.approved}
  <Prompter text={guest.claims ? claimed() : t.approval}>
    <button class="button small" onclick={backToDoor}>{t.withdraw}</button>
  </Prompter>
{:else if guest.wants !== null}
  {const asked = $derived(view.players[guest.wants].members.length ? t.askedTeam : t.asked)}
  <Prompter text={asked(nameOf(view, guest.wants))}>
    <button class="button small" onclick={() => ask(null)}>{t.withdraw}</button>
  </Prompter>
{:else if guest.declined}
  <Prompter text={t.declined} />
{:else if guest.seatless && !inPlay(view)}
  <Prompter text={room.hosting ? t.seatlessHost : t.seatless}>
    <button class="button small" onclick={() => room.send(sitDown(view))}>{t.sitDown}</button>
  </Prompter>
{:else if !(guest.seatless && room.hosting)}
  <Prompter text={guest.next ? t.next : t.bench}>
    {#if inPlay(view) && botSeat >= 0}
      <button class="button small" onclick={() => ask(botSeat)}>{t.askFor(nameOf(view, botSeat))}</button>
    {/if}
    {#if inPlay(view) && team !== undefined}
      <button class="button small" onclick={() => ask(team)}>{t.askTeam(nameOf(view, team))}</button>
    {/if}
    <!-- The crowd is outside the room, so it is not offered to somebody who would lose a seat or a role. -->
    {#if inPlay(view) && !guest.next && !guest.via && !room.hosting && !view.room.locked}
      <button class="button small" onclick={joinCrowd}>{t.crowd}</button>
    {/if}
  </Prompter>
{/if}
