<!-- @component A match on a player's own screen, from the deal to the podium. -->
<script lang="ts">
  import type { Action, RoomView } from 'tablee-client';
  import type { Screens } from '../games/catalogue.svelte';
  import { promptFor } from '../games/reading';
  import { texts } from '../i18n/language.svelte';
  import { personWithId } from '../people/roster';
  import Seats from '../people/Seats.svelte';
  import type { Room } from '../room/room.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import Fairness from '../viewer/Fairness.svelte';
  import ReviewButton from '../viewer/ReviewButton.svelte';
  import Call from './Call.svelte';
  import Podium from './Podium.svelte';
  import { staging } from './staging.svelte';
  import Tally from './Tally.svelte';

  interface Props {
    room: Room;
    view: RoomView;
    screens: Screens;
    onpeople: () => void;
    /** Dismisses the podium on this screen. */
    onlobby: () => void;
  }
  let { room, view, screens, onpeople, onlobby }: Props = $props();

  const t = texts('match');

  const stage = staging(
    () => view,
    () => screens,
  );
  const act = (action: Action) => room.act(action, screens.refusal);
  const phase = $derived(view.phase);
  const host = $derived(personWithId(view, view.room.host_id));

  function toLobby() {
    onlobby();
    void room.send({ type: 'end' });
  }

  // What matters in a new phase is at the top, unless one is in the middle of writing.
  $effect(() => {
    void [phase, stage.podium];
    if (!(document.activeElement instanceof HTMLInputElement)) scrollTo(0, 0);
  });
</script>

<div class="top"><Call {room} {view} {screens} podium={stage.podium} /></div>

{#if stage.podium}
  <Podium {view} standings={stage.standings} />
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
  {#if screens.Final}<screens.Final {view} />{/if}
  <Tally {view} />
  <h2>{t.end}</h2>
{:else}
  <div class="seats">
    <Seats {view} standings={stage.standings} />
    <button aria-label={t.people} onclick={onpeople}></button>
  </div>
  {#if view.room.status === 'paused' && view.you !== null}
    <button class="button primary" onclick={() => room.send({ type: 'resume' })}>
      <Glyph name="play" />{t.resume}
    </button>
  {/if}
{/if}

<screens.Play {view} {act} />

{#if phase === 'reveal' && promptFor(view, 'next')}
  <Confirm label={t.next} onconfirm={() => act({ type: 'next' })} />
{:else if phase === 'over' && !stage.podium}
  <Confirm label={t.results} onconfirm={stage.skip} />
{/if}

{#if view.commitment}
  <details class="hint" open={stage.podium}>
    <summary><Glyph name="lock" /> {t.commitment} <code>{view.commitment.slice(0, 12)}…</code></summary>
    <Fairness commitment={view.commitment} result={view.result} />
  </details>
{/if}

<style>
  .top {
    position: sticky;
    top: 0;
    z-index: 5;
  }
  .seats {
    position: relative;
    margin-top: -0.25rem;
  }
  .seats button {
    position: absolute;
    inset: 0;
    width: 100%;
    border: 0;
    background: none;
  }
  .centred {
    justify-content: center;
  }
  .centred > :global(:not(dialog)) {
    flex: 1 1 12rem;
    max-width: 22rem;
    text-align: center;
  }
  summary {
    padding-block: 0.3rem;
    font-size: 0.8rem;
    font-weight: 400;
  }
  /* With a keyboard open, or a phone on its side, there is no height to spare. */
  @media (max-height: 28rem) {
    .top {
      position: static;
    }
  }
  @media (min-width: 48rem) {
    .top {
      font-size: 1.2rem;
    }
  }
</style>
