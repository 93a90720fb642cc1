<!-- @component The stamp on a settled round, then the cards that it costs. -->
<script lang="ts">
  import type { VipLast } from 'tablee-client';
  import CardBack from '../../ui/CardBack.svelte';
  import Glyph from '../../ui/Glyph.svelte';
  import { beats, loser, passes, penalty, tally } from './sentences';
  import { t } from './texts';
  import type { View } from './view';

  let { view, last }: { view: View; last: VipLast } = $props();

  const drawn = $derived(last.drawn[loser(last) ?? -1] ?? 0);
</script>

{#if last.claim !== null}
  <p class={['stamp beat', { stands: last.stands }]} style:--beat={2}>
    <Glyph name={last.stands ? 'check' : 'cross'} />
    <span class="serif">{last.stands ? t.letIn : t.turnedAway}</span>
    <small>{tally(last)}</small>
  </p>
{/if}
<p class="cost beat" style:--beat={beats(view)}>
  {#if drawn}
    <span class="fan">
      {#each { length: drawn }, n (n)}<span style:rotate="{(n - 1) * 12}deg"><CardBack /></span>{/each}
    </span>
  {/if}
  <span>{penalty(view, last) || passes(view, last)}</span>
</p>

<style>
  .stamp {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.4em;
    padding: 0.2em 0.7em;
    border: 0.2em double;
    border-radius: 0.35em;
    color: #a82f24;
    background-color: #fbf4e2;
    rotate: -2deg;
  }
  .stands {
    color: #1b6a3d;
  }
  .serif {
    font-size: 1.2em;
  }
  .cost {
    display: flex;
    align-items: center;
    gap: 0.6em;
    font-weight: 600;
  }
  .fan {
    display: flex;
    flex: none;
    padding-left: 1em;
    font-size: 0.6em;
  }
  .fan > span {
    margin-left: -0.9em;
  }
</style>
