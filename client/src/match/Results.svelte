<!-- @component The end of a match on a player's own screen: the podium, what comes next, and the awards. -->
<script lang="ts">
  import type { RoomView } from 'tablee-client';
  import AfterMatch from '../evening/AfterMatch.svelte';
  import SoFar from '../evening/SoFar.svelte';
  import type { Screens } from '../games/catalogue.svelte';
  import type { Standing } from '../games/contract';
  import { texts } from '../i18n/language.svelte';
  import { personWithId } from '../people/roster';
  import type { Room } from '../room/room.svelte';
  import ReviewButton from '../viewer/ReviewButton.svelte';
  import Podium from './Podium.svelte';
  import Tally from './Tally.svelte';

  interface Props {
    room: Room;
    view: RoomView;
    screens: Screens;
    standings: Standing[];
    /** Dismisses the podium on this screen. */
    onlobby: () => void;
  }
  let { room, view, screens, standings, onlobby }: Props = $props();

  const t = texts('match');
  const host = $derived(personWithId(view, view.room.host_id));

  function toLobby() {
    onlobby();
    void room.send({ type: 'end' });
  }
</script>

<Podium {view} {standings} />
<div class="row centred">
  {#if room.hosting}
    <button class="button primary" onclick={() => room.send({ type: 'start' })}>{t.again}</button>
    <button class="button" onclick={toLobby}>{t.change}</button>
  {:else if room.view?.room.status === 'lobby'}
    <button class="button" onclick={onlobby}>{t.lobby}</button>
  {:else if host}
    <p>{t.waiting(host.name)}</p>
  {/if}
  <ReviewButton {view} />
</div>
<AfterMatch {view} {standings} />
{#if screens.Final}<screens.Final {view} />{/if}
<Tally {view} />
<SoFar {room} {view} />
<h2>{t.end}</h2>

<style>
  .centred {
    justify-content: center;
  }
  .centred > :global(:not(dialog)) {
    flex: 1 1 12rem;
    max-width: 22rem;
    text-align: center;
  }
</style>
