<script lang="ts">
  import TeamCard from './TeamCard.svelte';
  import { t } from './texts';
  import { cardLanguage, type View } from './view';

  let { view }: { view: View } = $props();
</script>

<p>
  {#if view.team}<TeamCard team={view.team} />{/if}
  {#if view.thumb !== null}· {view.thumb ? t.up : t.down}{/if}
</p>
<ul class="bare row" lang={cardLanguage(view)}>
  {#each view.hand ?? [] as card (card.id)}<li class="paper">{card.text}</li>{/each}
</ul>

<style>
  ul {
    gap: 0.25rem;
  }
  li {
    padding: 0.15rem 0.45rem;
    border-radius: 0.3rem;
    font-size: 0.85rem;
  }
</style>
