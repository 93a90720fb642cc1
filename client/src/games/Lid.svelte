<!-- @component The lid of a game's box. -->
<script lang="ts">
  import { texts } from '../i18n/language.svelte';
  import Figure from '../ui/Figure.svelte';
  import { boxOf, catalogue } from './catalogue.svelte';

  let { id, level = 2 }: { id: string; level?: 1 | 2 } = $props();

  const t = texts('lid');
  const game = $derived(catalogue.find(id));
  const box = $derived(boxOf(id));
</script>

<div class="lid" style:background-color={box.colour}>
  <span class="figure"><Figure path={box.figure} /></span>
  <div>
    <svelte:element this={`h${level}`} class="name" tabindex="-1">{catalogue.name(id)}</svelte:element>
    {#if game}<p>{t.players(game.min_players, game.max_players)}</p>{/if}
  </div>
</div>

<style>
  .lid {
    display: flex;
    align-items: center;
    gap: 0.8em;
    padding: 0.9em 1.1em;
    border-radius: 0.5em;
    outline: 0.08em solid #f5c65d99;
    outline-offset: -0.35em;
    color: #fff;
    background-image:
      radial-gradient(circle at 2.8em 50%, #ffffff30, #0000 4.5em),
      repeating-conic-gradient(at 2.8em 50%, #ffffff0f 0 7.5deg, #0000 0 15deg);
  }
  .figure {
    display: flex;
    color: #ffe2a0;
    font-size: 3.4em;
    filter: drop-shadow(0 0.03em 0.02em #0008);
  }
  .name {
    font-size: 1.55em;
  }
  p {
    font-size: 0.9em;
  }
</style>
