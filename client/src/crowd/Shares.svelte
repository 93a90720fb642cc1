<!-- @component How the crowd answered its last question. -->
<script lang="ts">
  import type { CrowdResult, RoomView } from 'tablee-client';
  import { pictureOf } from '../games/pictures';
  import { number } from '../i18n/format';
  import Glyph from '../ui/Glyph.svelte';
  import Answer from './Answer.svelte';
  import type { AnyCrowdScreen } from './screens';
  import { isRight, notable } from './shares';
  import { t } from './texts';

  let { view, screen, result }: { view: RoomView; screen: AnyCrowdScreen; result: CrowdResult } = $props();

  // A question's own card takes the room of two answers.
  const shares = $derived(notable(result, result.card ? 2 : 4));
  const total = $derived(result.shares.reduce((sum, { count }) => sum + count, 0));
  const about = $derived((result.card as { text?: string } | null)?.text);
</script>

<section aria-label={t.shares}>
  <h2>{t.shares}</h2>
  {#if about}<p>{about}</p>{/if}
  <ul class={['bare', { pictures: pictureOf(view, shares[0]?.value) }]}>
    {#each shares as share, place (place)}
      {const right = $derived(isRight(result, share))}
      <li class={{ right }} style:--share="{(100 * share.count) / (total || 1)}%">
        <Answer {view} {screen} {share} />
        <b class="serif">
          {#if right}<Glyph name="check" /><span class="sr-only">{t.rightAnswer}</span>{/if}
          {number(share.count)}
        </b>
      </li>
    {/each}
  </ul>
</section>

<style>
  h2 {
    font-size: 1em;
  }
  p {
    font-size: 0.8em;
    line-height: 1.15;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2em;
    margin-top: 0.25em;
  }
  li {
    --bar: #ffffff38;
    position: relative;
    isolation: isolate;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4em;
    padding: 0.15em 0.4em;
    overflow: hidden;
    border: 0.1em solid transparent;
    border-radius: 0.35em;
    background-color: #0005;
    line-height: 1.1;
  }
  li::before {
    position: absolute;
    inset: 0 auto 0 0;
    z-index: -1;
    width: var(--share);
    background-color: var(--bar);
    content: '';
  }
  li :global(bdi) {
    max-height: 2.2em;
    overflow: hidden;
  }
  .right {
    --bar: #1d7a45;
    border-color: var(--brass);
  }
  b {
    font-size: 1.1em;
    white-space: nowrap;
  }
  .pictures {
    --thumbnail: 3.9em;
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  .pictures li {
    flex-direction: column;
    gap: 0.15em;
    padding-inline: 0;
  }
  .pictures li::before {
    inset: auto 0 0;
    width: auto;
    height: var(--share);
  }
  .pictures b {
    font-size: 0.9em;
  }
</style>
