<!-- @component What came of your own last card. The view forgets it as soon as the next player has moved. -->
<script lang="ts">
  import { written } from './dates';
  import { t } from './texts';
  import { cardLang, type View } from './view';

  let { view }: { view: View } = $props();

  let own = $state.raw<View['last']>(null);
  $effect.pre(() => {
    if (!view.last || view.last.seat === view.you) own = view.last;
  });
</script>

{#if own && own.turn !== view.last?.turn}
  <p class="own">
    {#if own.card}
      <b class={own.right ? 'good' : 'bad'}>{t.yours(own.right)}</b>
      <span lang={cardLang(view)}>{own.card.text}</span>
      <b>{written(own.card)}</b>
    {:else}
      {t.youWereLate}
    {/if}
  </p>
{/if}

<style>
  .own {
    display: flex;
    gap: 0.4em;
    line-height: 1.15;
    white-space: nowrap;
  }
  span {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
