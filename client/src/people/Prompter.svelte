<!-- @component One sentence about a place in the room, with the buttons that answer it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { text, children }: { text: string; children?: Snippet } = $props();
</script>

<div class="paper row">
  <p>{text}</p>
  {@render children?.()}
</div>

<style>
  div {
    padding: 0.6rem 0.75rem;
    border-left: 0.4rem solid var(--blue);
  }
  p {
    flex: 1 1 10rem;
  }
  div > :global(button) {
    overflow-wrap: anywhere;
  }
</style>
