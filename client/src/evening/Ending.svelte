<!-- @component What a finished match leaves, under its podium: the awards, its picture, and one's best alone. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { RoomView } from 'tablee-client';
  import type { Standing } from '../games/contract';
  import { language } from '../i18n/language.svelte';
  import { winnersOf } from '../match/call';
  import { places } from '../match/places';
  import Glyph from '../ui/Glyph.svelte';
  import Awards from './Awards.svelte';
  import { noteResult, type Best } from './bests';
  import PictureButton from './PictureButton.svelte';
  import { bestInWords, t } from './texts';

  let { view, standings }: { view: RoomView; standings: Standing[] } = $props();

  const match = $derived(view.evening.matches.at(-1));

  function notedIfAlone(): Best | undefined {
    const { you, players, commitment, room } = view;
    if (you === null || !commitment || players[you].covered) return;
    if (players.flatMap(({ members }) => members).length > 1) return;
    const winners = winnersOf(view);
    return noteResult(room.game, room.options.length === 'short', {
      match: commitment,
      place: places(winners, standings).find(({ seats }) => seats.includes(you))!.place,
      won: winners.includes(you),
      rank: standings[you].rank ?? 0,
      label: standings[you].label,
      language: language.current,
    });
  }
  const alone = untrack(notedIfAlone);
</script>

{#if match}
  <div class={['stack', { crowded: view.players.length > 8 }]}>
    {#if match.awards.length}<Awards {view} {match} staged />{/if}
    {#if alone}
      <p>
        {#if alone.played > 1 && alone.best.match === view.commitment}
          <b class="serif"><Glyph name="star" /> {t.newBest}</b>
        {/if}
        {t.alone}
        {bestInWords(alone)}
      </p>
    {/if}
    <PictureButton {view} {match} {standings} />
  </div>
{/if}

<style>
  p {
    text-align: center;
  }
  b {
    display: block;
    color: var(--brass);
    font-size: 1.3em;
  }
  div > :global(button) {
    align-self: center;
  }
  /* A television has width to spare, and no height. */
  @media (min-width: 900px) {
    :global(.shared) div {
      flex-direction: row;
      font-size: 1.2rem;
    }
    :global(.shared) .crowded {
      font-size: 1.05rem;
    }
    :global(.shared) div > :global(ul) {
      flex: 1;
    }
    :global(.shared) div > :global(button) {
      flex-direction: column;
      width: 6.5rem;
      padding-inline: 0.3em;
      font-size: 0.95rem;
    }
  }
</style>
