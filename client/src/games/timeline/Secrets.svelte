<!-- @component A seat's hand with its dates, which only the viewer of a finished match knows. -->
<script lang="ts">
  import type { Replay } from 'tablee-client';
  import Event from './Event.svelte';
  import { cardLang, type View } from './view';

  let { view, cards }: { view: View; cards: Replay['cards'] } = $props();
  const hand = $derived(view.you === null ? [] : view.hands[view.you]);
</script>

<ul class="bare stack">
  {#each hand as { id, text } (id)}
    <li><Event {text} year={Number(cards[id].year)} lang={cardLang(view)} /></li>
  {/each}
</ul>

<style>
  ul {
    --gap: 0.35rem;
    font-size: 0.85rem;
  }
</style>
