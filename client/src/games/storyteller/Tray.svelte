<!-- @component The pictures picked so far, small, so that a choice is seen again before it is sealed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Picture } from 'tablee-client';
  import Face from './Face.svelte';

  let { pictures, children }: { pictures: Picture[]; children: Snippet } = $props();
</script>

<div class="tray">
  {#each pictures as picture (picture.id)}<span><Face {picture} /></span>{/each}
  <div>{@render children()}</div>
</div>

<style>
  .tray {
    --edge: 0.1rem;
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }
  span {
    flex: 0 0 1.9rem;
  }
  .tray div {
    flex: 1;
    min-width: 0;
  }
</style>
