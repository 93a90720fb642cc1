<!-- @component Where somebody with no place in the room gives a name. -->
<script lang="ts">
  import { Disconnected, Refused, type JoinOptions, type RoomSummary } from 'tablee-client';
  import LanguageButton from '../about/LanguageButton.svelte';
  import { sharedPath } from '../address';
  import { remember } from '../device/storage';
  import { boxOf, catalogue } from '../games/catalogue.svelte';
  import Lid from '../games/Lid.svelte';
  import { texts } from '../i18n/language.svelte';
  import { navigation } from '../navigation.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import Rail from '../ui/Rail.svelte';
  import { NAME_LENGTH, usualName } from './name';
  import { explained } from './refusals';
  import type { Room } from './room.svelte';

  interface Props {
    room: Room;
    summary: RoomSummary;
    /** The link that was followed invites people to the crowd. */
    crowd: boolean;
  }
  let { room, summary, crowd }: Props = $props();

  const t = texts('door');

  let name = $state(usualName());
  let mistake = $state<'empty' | 'long'>();

  const game = $derived(summary.game);
  const crowdFirst = $derived(crowd || Boolean(summary.crowd));
  const noSeat = $derived(
    ['playing', 'paused'].includes(summary.status) ? t.playing : summary.full && t.full,
  );
  const busy = $derived(room.link === 'connecting');
  const cause = $derived(room.ended);
  const problem = $derived.by(() => {
    if (mistake) return { empty: t.empty, long: t.long(NAME_LENGTH) }[mistake];
    if (cause instanceof Disconnected && cause.why === 'kicked' && room.dismissal) return t[room.dismissal];
    return cause ? explained(cause) : '';
  });
  // Nobody in the crowd has a place to hand over, and a place has one claim at a time.
  let triedCrowd = $state(false);
  const claimable = $derived(
    !mistake && !triedCrowd && cause instanceof Refused && (cause.reason ?? cause.code) === 'name_taken',
  );

  async function enter(how: JoinOptions) {
    const typed = name.trim();
    mistake = !typed ? 'empty' : [...typed.normalize()].length > NAME_LENGTH ? 'long' : undefined;
    if (mistake || busy) return;
    triedCrowd = Boolean(how.crowd);
    if (await room.join(typed, how)) remember('name', typed);
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void enter({ crowd: crowdFirst });
  }

  // Fetched while the name is typed, so that sitting down does not wait for it.
  $effect(() => void (summary.status === 'lobby' && import('../lobby/Lobby.svelte').catch(() => {})));
</script>

<svelte:head><title>{catalogue.name(game)} · Tablée</title></svelte:head>

<Rail><LanguageButton /></Rail>
<main class="stack">
  <form class="paper stack" {onsubmit}>
    <Lid id={game} level={1} />
    <p>{boxOf(game).texts.pitch}</p>
    <label class="serif" for="name">{t.name}</label>
    <input
      id="name"
      name="name"
      class="field serif"
      autocomplete="nickname"
      enterkeyhint="go"
      aria-describedby="problem"
      bind:value={name}
      {@attach (field) => field.focus()}
    />
    <p id="problem" class="bad" role="alert">{problem}</p>
    <button class="button primary">{busy ? t.sitting : crowdFirst ? t.crowd : t.sit}</button>
    {#if claimable}
      <button type="button" class="button" onclick={() => enter({ claim: true })}>{t.claim}</button>
    {/if}
    {#if crowdFirst}
      <p class="hint">{t.crowdWhy}</p>
      <button type="button" class="button quiet small" onclick={() => enter({})}>{t.askSeat}</button>
    {:else if noSeat}
      <p class="hint">{noSeat} {t.crowdWhy}</p>
      <button type="button" class="button" onclick={() => enter({ crowd: true })}>{t.crowd}</button>
    {/if}
  </form>
  <div class="row">
    <button class="button quiet small" onclick={() => room.watch()}>{t.watch}</button>
    <button class="button quiet small" onclick={() => navigation.go(sharedPath(room.code))}>
      <Glyph name="screen" />{t.shared}
    </button>
  </div>
</main>

<style>
  main {
    --gap: 1.25rem;
    width: min(26rem, 100% - 1.5rem);
    margin: 4vh auto 1rem;
  }
  form {
    --gap: 0.75rem;
  }
  label {
    margin-bottom: -0.4rem;
  }
  input {
    font-size: 1.3rem;
  }
  #problem:empty {
    margin-top: -0.75rem;
  }
  .row {
    justify-content: center;
  }
</style>
