<!-- @component One picture as large as the screen allows, and the way to its neighbours. -->
<script lang="ts">
  import type { Picture } from 'tablee-client';
  import Glyph from '../../ui/Glyph.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import Face from './Face.svelte';
  import { t } from './texts';

  interface Props {
    pictures: Picture[];
    /** The id of the picture shown. Undefined closes. */
    shown: string | undefined;
    caption?: string;
    lang: unknown;
    choices?: string[];
    picked?: string[];
    onpick?: (id: string) => void;
  }
  let { pictures, shown = $bindable(), caption, lang, choices = [], picked = [], onpick }: Props = $props();

  const SWIPE_PX = 50;
  const at = $derived(pictures.findIndex(({ id }) => id === shown));
  let touched: number | undefined;

  const turn = (by: number) => (shown = pictures[(at + by + pictures.length) % pictures.length].id);

  function onkeydown({ key }: KeyboardEvent) {
    if (at >= 0 && (key === 'ArrowLeft' || key === 'ArrowRight')) turn(key === 'ArrowLeft' ? -1 : 1);
  }

  function ontouchend({ changedTouches: [touch] }: TouchEvent) {
    const moved = touch.clientX - (touched ?? touch.clientX);
    // On a page that is pinched open, a finger moves the view.
    if (Math.abs(moved) > SWIPE_PX && (visualViewport?.scale ?? 1) < 1.05) turn(moved < 0 ? 1 : -1);
  }

  function pick(id: string) {
    onpick?.(id);
    shown = undefined;
  }
</script>

<svelte:window {onkeydown} />

{#if at >= 0}
  {const picture = $derived(pictures[at])}
  <Sheet title={t.picture(at + 1, pictures.length)} onclose={() => (shown = undefined)} whole>
    {#if caption}<p class="serif">{caption}</p>{/if}
    <div
      class="picture"
      role="group"
      aria-live="polite"
      ontouchstart={({ touches }) => (touched = touches.length === 1 ? touches[0].clientX : undefined)}
      {ontouchend}
    >
      <div><Face {picture} {lang} /></div>
    </div>
    <div class="buttons">
      <button class="button" aria-label={t.previous} onclick={() => turn(-1)}><Glyph name="left" /></button>
      {#if choices.includes(picture.id)}
        <button class="button primary" onclick={() => pick(picture.id)}>
          {picked.includes(picture.id) ? t.putBack : t.choose}
        </button>
      {/if}
      <button class="button" aria-label={t.following} onclick={() => turn(1)}><Glyph name="right" /></button>
    </div>
  </Sheet>
{/if}

<style>
  p {
    text-align: center;
  }
  .picture {
    container-type: size;
    display: grid;
    flex-grow: 1;
    place-items: center;
    min-height: 10rem;
  }
  .picture div {
    --edge: 0.35rem;
    width: min(100cqw, 66cqh);
  }
  .buttons {
    display: flex;
    justify-content: center;
    gap: 0.6rem;
  }
</style>
