<script lang="ts">
  import Hand from './Hand.svelte';
  import type { View } from './view';

  let { view }: { view: View } = $props();
</script>

{#if view.hand?.length}<Hand cards={view.hand} lang={String(view.room.options.lang)} />{/if}
