<!-- @component A room on the phone of somebody in the crowd. -->
<script lang="ts">
  import type { Mine, RoomView } from 'tablee-client';
  import Credits from '../about/Credits.svelte';
  import Preferences from '../about/Preferences.svelte';
  import { catalogue, screensOf } from '../games/catalogue.svelte';
  import Lid from '../games/Lid.svelte';
  import RulesSheet from '../games/RulesSheet.svelte';
  import WithScreens from '../match/WithScreens.svelte';
  import { navigation } from '../navigation.svelte';
  import type { Room } from '../room/room.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import Rail from '../ui/Rail.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import Sure from '../ui/Sure.svelte';
  import CrowdMatch from './CrowdMatch.svelte';
  import { crowdScreenOf } from './screens';
  import { t } from './texts';

  let { room, view, mine }: { room: Room; view: RoomView; mine: Mine } = $props();

  let sheet = $state<'rules' | 'menu'>();
  const game = $derived(view.room.game);
  const screen = $derived(crowdScreenOf(game));
  const close = () => (sheet = undefined);

  async function leave() {
    if (await room.send({ type: 'leave' })) navigation.go('');
  }

  // Fetched while people gather, so that the first question's time is not spent on it.
  $effect(() => void [screen, screensOf(game).catch(() => {})]);
</script>

<svelte:head><title>{view.prompts.length ? '▶ ' : ''}{catalogue.name(game)} · Tablée</title></svelte:head>

<Rail>
  <button class="button quiet" onclick={() => (sheet = 'rules')}><Glyph name="help" />{t.rules}</button>
  <button class="button quiet" aria-label={t.menu} onclick={() => (sheet = 'menu')}>
    <Glyph name="menu" />
  </button>
</Rail>
<main class="stack" data-status={view.room.status} data-phase={view.phase} data-step={view.step}>
  {#if view.room.status === 'lobby'}
    <div class="paper stack">
      <Lid id={game} level={1} />
      <h2>{t.welcome(mine.name)}</h2>
      <p role="status">{view.room.ended ? `${t.ended} ` : ''}{t.how}</p>
      {#if view.crowd}<p class="hint">{t.count(view.crowd.count)}</p>{/if}
      {#if view.crowd?.last}
        <p>{t.lastMatch} <b>{t.points(mine.score)}</b> · {t.rank(mine.rank, view.crowd.count)}</p>
      {/if}
    </div>
  {:else}
    {#key view.commitment}
      {#await screen then screen}
        <WithScreens {game}>
          {#snippet children(screens)}<CrowdMatch {room} {view} {mine} {screens} {screen} />{/snippet}
        </WithScreens>
      {/await}
    {/key}
  {/if}
</main>

{#if sheet === 'rules'}
  <RulesSheet id={game} onclose={close} />
{:else if sheet === 'menu'}
  <Sheet title={t.menu} onclose={close}>
    <Preferences />
    <Credits />
    <div class="row"><Sure label={t.leave} question={t.leaveSure} onconfirm={leave} /></div>
  </Sheet>
{/if}

<style>
  main {
    max-width: 46rem;
    margin-inline: auto;
    padding: 0.6rem 0.75rem 1rem;
  }
</style>
