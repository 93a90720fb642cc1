<!-- @component One large button for each answer that the crowd may give. The one that was given stays lit. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import Glyph from '../ui/Glyph.svelte';

  interface Props {
    values: readonly Value[];
    choice: unknown;
    answer?: (value: Value) => void;
    children: Snippet<[Value, number]>;
  }
  let { values, choice, answer, children }: Props = $props();
</script>

<div>
  {#each values as value, place (place)}
    {const chosen = $derived(JSON.stringify(value) === JSON.stringify(choice))}
    <button
      class={['button', { primary: chosen }]}
      aria-pressed={chosen}
      disabled={!answer}
      onclick={() => answer?.(value)}
    >
      {@render children(value, place)}
      {#if chosen}<Glyph name="check" />{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: 0.6rem;
  }
  button {
    min-height: 3.75rem;
    padding-inline: 0.5em;
    overflow-wrap: anywhere;
  }
  .primary:disabled {
    opacity: 1;
  }
</style>
