<!-- @component The crowd's question: where does its own card go in the line? -->
<script lang="ts" module>
  import { gapInWords, place } from './telling';
  import { t } from './texts';
  import { cardLang, lineBefore, type View } from './view';

  export const headline = () => t.whereDoesItGo;
  export const label = (view: View, gap: unknown, given?: string | null) =>
    given ? gapInWords(given) : place(view.result ? lineBefore(view) : view.line, Number(gap));
</script>

<script lang="ts">
  import type { TimelineFace } from 'tablee-client';
  import Glyph from '../../ui/Glyph.svelte';
  import type { CrowdProps } from '../contract';
  import Event from './Event.svelte';

  let { view, choice, answer }: CrowdProps<View> = $props();

  const card = $derived(view.crowd?.card as TimelineFace | null | undefined);
</script>

{#snippet gap(index: number)}
  <button
    class={['button', choice === index ? 'primary' : 'quiet']}
    aria-pressed={choice === index}
    disabled={!answer}
    onclick={() => answer?.(index)}
  >
    <Glyph name={choice === index ? 'check' : 'plus'} />{place(view.line, index)}
  </button>
{/snippet}

<ol class="bare stack" aria-label={t.line}>
  {#each view.line as placed, index (placed.id)}
    <li class="stack">
      {@render gap(index)}
      <Event {...placed} lang={cardLang(view)} />
      {#if index === view.line.length - 1}{@render gap(index + 1)}{/if}
    </li>
  {/each}
</ol>
{#if card}<div class="wood card"><Event {...card} large lang={cardLang(view)} /></div>{/if}

<style>
  .stack {
    --gap: 0.3rem;
  }
  .quiet {
    border-style: dashed;
  }
  .primary:disabled {
    opacity: 1;
  }
  /* It stays in sight however long the line is. */
  .card {
    position: sticky;
    bottom: 0.5rem;
    padding: 0.5rem;
    border-radius: var(--radius);
    box-shadow: var(--shadow-lifted);
  }
</style>
