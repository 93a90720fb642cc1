<!-- @component Your thumb: picked, then sealed. It is in the tray, in reach however long the pile of criteria. -->
<script lang="ts">
  import down from 'figure:thumb-down';
  import up from 'figure:thumb-up';
  import Confirm from '../../ui/Confirm.svelte';
  import Figure from '../../ui/Figure.svelte';
  import Glyph from '../../ui/Glyph.svelte';
  import type { Act } from '../contract';
  import { promptFor } from '../reading';
  import { t } from './texts';
  import type { View } from './view';

  let { view, act }: { view: View; act: Act } = $props();

  let picked = $state<boolean>();
</script>

{#if promptFor(view, 'thumb')}
  <Confirm
    label={t.seal}
    sealed
    ready={picked !== undefined}
    onconfirm={() => act({ type: 'thumb', up: picked })}
  >
    <div class="both">
      {#each [true, false] as thumb (thumb)}
        <button type="button" class="button" aria-pressed={picked === thumb} onclick={() => (picked = thumb)}>
          <span class={['figure', thumb ? 'good' : 'bad']}><Figure path={thumb ? up : down} /></span>
          {thumb ? t.up : t.down}
          {#if picked === thumb}<span class="tick"><Glyph name="check" /></span>{/if}
        </button>
      {/each}
    </div>
  </Confirm>
{:else if view.thumb !== null}
  <p><Glyph name="lock" /> {t.yours(view.thumb ? t.up : t.down)}</p>
{/if}

<style>
  .both {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6rem;
    margin-bottom: 0.5rem;
  }
  button {
    position: relative;
    min-height: 3.5rem;
    padding-inline: 0.4em;
  }
  [aria-pressed='true'] {
    box-shadow: 0 0 0 0.22em var(--brass-edge);
  }
  .figure {
    font-size: 1.8rem;
    line-height: 1;
  }
  .tick {
    position: absolute;
    top: -0.6em;
    right: -0.4em;
    display: grid;
    padding: 0.2em;
    border-radius: 50%;
    color: var(--on-brass);
    background-color: var(--brass);
  }
  p {
    text-align: center;
  }
</style>
