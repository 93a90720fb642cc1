<!-- @component Says what was done for those who let the hourglass run out. -->
<script lang="ts">
  import type { StorytellerView } from 'tablee-client';
  import Glyph from '../../ui/Glyph.svelte';
  import { timeoutNotice } from './wording';

  let { view }: { view: StorytellerView } = $props();

  const notice = $derived(timeoutNotice(view));
</script>

{#if notice}<p class="mat" role="status"><Glyph name="sand" /> {notice}</p>{/if}

<style>
  p {
    margin-bottom: 0.4em;
    padding: 0.35em 0.7em;
    text-align: center;
  }
  :global(:root.shared) p {
    font-size: 1.3rem;
  }
</style>
