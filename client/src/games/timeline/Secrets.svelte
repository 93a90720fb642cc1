<!-- @component A seat's hand with its dates, which only the viewer of a finished match knows. -->
<script lang="ts">
  import type { Replay } from 'tablee-client';
  import type { CardDate } from './dates';
  import Event from './Event.svelte';
  import { cardLang, type View } from './view';

  let { view, cards }: { view: View; cards: Replay['cards'] } = $props();
  const hand = $derived(view.you === null ? [] : view.hands[view.you]);
</script>

<ul class="bare stack">
  {#each hand as card (card.id)}
    {const { year, month, day } = $derived(cards[card.id] as unknown as CardDate)}
    <li><Event {...card} {year} {month} {day} lang={cardLang(view)} /></li>
  {/each}
</ul>

<style>
  ul {
    --gap: 0.35rem;
    font-size: 0.85rem;
  }
</style>
