<!-- @component A card of text. With `onclick` it can be picked, and `selected` lifts and ticks it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Glyph from './Glyph.svelte';

  interface Props {
    children: Snippet;
    onclick?: () => void;
    selected?: boolean;
    disabled?: boolean;
    /** The colour of the band along its top. */
    band?: string;
  }
  let { children, onclick, selected = false, disabled = false, band }: Props = $props();
</script>

{#snippet face()}
  {@render children()}
  {#if selected}<span class="tick"><Glyph name="check" /></span>{/if}
{/snippet}

{#if onclick}
  <button
    type="button"
    class={['card serif', { selected }]}
    style:--band={band}
    aria-pressed={selected}
    {disabled}
    {onclick}
  >
    {@render face()}
  </button>
{:else}
  <div class={['card serif', { selected }]} style:--band={band}>{@render face()}</div>
{/if}

<style>
  .card {
    --text: var(--ink);
    --soft: var(--ink-soft);
    --good: var(--green);
    --bad: var(--red);
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.25em;
    width: 100%;
    min-width: 0;
    height: 100%;
    min-height: var(--card-height, 4.5em);
    padding: 0.75em 0.6em 0.6em;
    border: 0;
    border-radius: 0.55em;
    color: var(--ink);
    background-color: var(--paper);
    box-shadow:
      inset 0 0.3em 0 var(--band, transparent),
      var(--shadow);
    text-align: center;
    overflow-wrap: anywhere;
    transition: translate 0.15s;
  }
  .selected {
    translate: 0 -0.25em;
    box-shadow:
      inset 0 0.3em 0 var(--band, transparent),
      0 0 0 0.22em var(--brass),
      var(--shadow-lifted);
  }
  .tick {
    position: absolute;
    top: -0.5em;
    right: -0.3em;
    display: grid;
    padding: 0.2em;
    border-radius: 50%;
    color: var(--on-brass);
    background-color: var(--brass);
  }
</style>
