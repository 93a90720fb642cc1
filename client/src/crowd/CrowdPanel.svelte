<!-- @component The crowd as the table sees it: how many have answered, how they did, and the best ten. -->
<script lang="ts">
  import type { CrowdInfo, CrowdScore, RoomView } from 'tablee-client';
  import { number } from '../i18n/format';
  import type { Room } from '../room/room.svelte';
  import Sure from '../ui/Sure.svelte';
  import Best from './Best.svelte';
  import Download from './Download.svelte';
  import { crowdScreenOf } from './screens';
  import Shares from './Shares.svelte';
  import { t } from './texts';

  interface Props {
    view: RoomView;
    crowd: CrowdInfo;
    /** With the host's connection, people can be removed and the scores downloaded. */
    host?: Room;
  }
  let { view, crowd, host }: Props = $props();

  const game = $derived(view.room.game);
  const screen = $derived(crowdScreenOf(game));
  const card = $derived((crowd.card as { text?: string } | null)?.text);
  const playing = $derived(view.phase !== null && view.phase !== 'over');
</script>

{#snippet remove({ id, name }: CrowdScore)}
  <Sure
    label={t.remove}
    question={t.removeSure(name)}
    onconfirm={() => host?.send({ type: 'kick', player: id })}
  />
{/snippet}

<div class="stack crowd">
  {#if crowd.asking}
    <div>
      <p>
        <b class="serif">{number(crowd.answered)} / {number(crowd.count)}</b>
        {t.answered}
      </p>
      <div class="meter"><span style:width="{(100 * crowd.answered) / crowd.count}%"></span></div>
    </div>
    {#if card}<p class="paper serif card">{card}</p>{/if}
  {:else}
    <p class="count">{t.count(crowd.count)}</p>
  {/if}
  <!-- Where each question has a card, the next one is asked at once: the last result must stay beside it. -->
  {#if crowd.last && playing && (card || !crowd.asking)}
    {#await screen then screen}{#if crowd.last}<Shares {view} {screen} result={crowd.last} />{/if}{/await}
  {/if}
  <!-- Before the first result it ranks nobody, and serves only to remove a name. -->
  {#if crowd.top.length && (crowd.last || host)}<Best top={crowd.top} beside={host && remove} />{/if}
  {#if host}<Download {host} />{/if}
</div>

<style>
  .crowd {
    --gap: 0.45em;
  }
  b {
    display: inline-block;
    color: var(--brass);
    font-size: 1.6em;
  }
  .count {
    color: var(--soft);
    font-size: 0.85em;
  }
  .meter {
    height: 0.45em;
    overflow: hidden;
    border-radius: 1em;
    background-color: #0006;
  }
  .meter span {
    display: block;
    height: 100%;
    background-color: var(--brass);
    transition: width 0.4s;
  }
  .card {
    padding: 0.3em 0.5em;
    font-size: 0.9em;
  }
</style>
