<!-- @component The winning line beside the podium of the shared screen. A player's own screen has `Play` for that. -->
<script lang="ts">
  import Position from './Position.svelte';
  import { outcome } from './telling';
  import type { View } from './view';

  let { view }: { view: View } = $props();
</script>

<figure>
  <Position {view} />
  <figcaption class="serif">{outcome(view)}</figcaption>
</figure>

<style>
  figure {
    display: grid;
    gap: 0.75rem;
    width: min(100%, 26rem);
    margin-inline: auto;
    padding: 0.25rem;
  }
  :global(:root:not(.shared)) figure {
    display: none;
  }
  figcaption {
    font-size: 1.2rem;
    text-align: center;
  }
</style>
