<!-- @component The last turn: who tried which card where, its date, and what came of it. -->
<script lang="ts">
  import Glyph from '../../ui/Glyph.svelte';
  import Who from '../../ui/Who.svelte';
  import Event from './Event.svelte';
  import { place } from './telling';
  import { t } from './texts';
  import { cardLang, JUDGED, lineBefore, type View } from './view';

  let { view, brief = false }: { view: View; brief?: boolean } = $props();
  const last = $derived(view.last);
</script>

{#snippet judged(right: boolean)}
  <b class={['beat', right ? 'good' : 'bad']} style:--beat={JUDGED}>{right ? t.right : t.wrong}</b>
{/snippet}

{#key last?.turn}
  <div class={['verdict', { brief }]}>
    {#if !last}
      <p>{t.opening}</p>
    {:else if last.card && last.gap !== null}
      <p class="who">
        <Who {view} seat={last.seat} />
        <span class="place">{place(lineBefore(view), last.gap)}</span>
        {#if brief}{@render judged(last.right)}{/if}
      </p>
      <Event {...last.card} lang={cardLang(view)} right={last.right} />
      {#if !brief}
        <p class="beat" style:--beat={JUDGED}>
          {@render judged(last.right)}
          {last.right ? t.stays : t.draws}
        </p>
      {/if}
    {:else}
      <p><Who {view} seat={last.seat} /> <Glyph name="sand" /> {t.late}</p>
    {/if}
  </div>
{/key}

<style>
  .verdict {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.55em;
  }
  p > b {
    font-size: 1.3em;
  }
  .brief b {
    font-size: 1em;
  }
  .brief {
    gap: 0.4em;
    font-size: 0.85rem;
  }
  .who {
    display: grid;
    grid-template-columns: minmax(0, max-content) fit-content(70%) max-content;
    align-items: center;
    gap: 0.5em;
    line-height: 1.1;
  }
  .place {
    color: var(--soft);
  }
</style>
