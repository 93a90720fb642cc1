<!-- @component Your thumb: picked, then sealed. -->
<script lang="ts">
  import down from 'figure:thumb-down';
  import up from 'figure:thumb-up';
  import Confirm from '../../ui/Confirm.svelte';
  import Figure from '../../ui/Figure.svelte';
  import Glyph from '../../ui/Glyph.svelte';
  import PaperCard from '../../ui/PaperCard.svelte';
  import type { Act } from '../contract';
  import { promptFor } from '../reading';
  import { t } from './texts';
  import type { View } from './view';

  let { view, act }: { view: View; act: Act } = $props();

  let picked = $state<boolean>();
</script>

{#if promptFor(view, 'thumb')}
  <div class="both">
    {#each [true, false] as thumb (thumb)}
      <PaperCard selected={picked === thumb} onclick={() => (picked = thumb)}>
        <span class={['figure', thumb ? 'good' : 'bad']}><Figure path={thumb ? up : down} /></span>
        {thumb ? t.up : t.down}
      </PaperCard>
    {/each}
  </div>
  <Confirm
    label={t.seal}
    sealed
    ready={picked !== undefined}
    onconfirm={() => act({ type: 'thumb', up: picked })}
  />
{:else if view.thumb !== null}
  <p><Glyph name="lock" /> {t.yours(view.thumb ? t.up : t.down)}</p>
{/if}

<style>
  .both {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6rem;
    width: 100%;
    max-width: 36rem;
    margin-inline: auto;
  }
  .figure {
    font-size: 2rem;
    line-height: 1;
  }
  p {
    text-align: center;
  }
</style>
