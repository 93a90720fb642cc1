<!-- @component Pictures laid out to be studied, and picked when they are among `choices`. -->
<script lang="ts">
  import type { Picture } from 'tablee-client';
  import Glyph from '../../ui/Glyph.svelte';
  import Face from './Face.svelte';
  import { t } from './texts';
  import Zoom from './Zoom.svelte';

  interface Props {
    label: string;
    pictures: Picture[];
    lang: unknown;
    choices?: string[];
    picked?: string[];
    onpick?: (id: string) => void;
    /** A word across the foot of a picture. */
    tag?: (id: string) => string | undefined;
    numbered?: boolean;
    caption?: string;
  }
  let { label, pictures, lang, choices = [], picked = [], onpick, tag, numbered, caption }: Props = $props();

  let shown = $state<string>();
</script>

<ul class={['bare', { 'one-row': pictures.length < 7, many: pictures.length > 7 }]} aria-label={label}>
  {#each pictures as picture, index (picture.id)}
    {const { id } = $derived(picture)}
    {const note = $derived(tag?.(id))}
    <li class={{ picked: picked.includes(id) }}>
      {#if choices.includes(id)}
        <button class="face" aria-pressed={picked.includes(id)} onclick={() => onpick?.(id)}>
          <Face {picture} {lang} />
        </button>
      {:else}
        <button class="face" aria-haspopup="dialog" onclick={() => (shown = id)}>
          <Face {picture} {lang} />
        </button>
      {/if}
      {#if numbered}<b class="badge number serif">{index + 1}</b>{/if}
      {#if picked.includes(id)}<span class="badge tick"><Glyph name="check" /></span>{/if}
      {#if note}<span class="tag">{note}</span>{/if}
      <button class="zoom" aria-label={t.zoom(index + 1)} onclick={() => (shown = id)}>
        <span><Glyph name="zoom" /></span>
      </button>
    </li>
  {/each}
</ul>
<Zoom {pictures} bind:shown {caption} {lang} {choices} {picked} {onpick} />

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.65rem;
  }
  li {
    position: relative;
    width: calc((100% - 0.65rem) / 2);
    transition: translate 0.15s;
  }
  .face {
    display: block;
    width: 100%;
    padding: 0;
    border: 0;
    border-radius: 0.6rem;
    background: none;
  }
  .picked {
    translate: 0 -0.2rem;
  }
  .picked .face {
    box-shadow:
      0 0 0 0.28rem var(--brass),
      var(--shadow-lifted);
  }
  .badge {
    position: absolute;
    top: -0.25rem;
    display: grid;
    place-items: center;
    width: 1.9rem;
    height: 1.9rem;
    border-radius: 50%;
    color: var(--on-brass);
    box-shadow: var(--shadow);
    pointer-events: none;
  }
  .number {
    left: -0.25rem;
    background-color: #fbf4e2;
  }
  .tick {
    right: -0.25rem;
    background-color: var(--brass);
  }
  .tag {
    position: absolute;
    bottom: 0.6rem;
    left: 0;
    padding: 0.15rem 0.6rem;
    border-radius: 0 1rem 1rem 0;
    color: #2b2118;
    background-color: #fbf4e2;
    font-size: 0.85rem;
    font-weight: 700;
    pointer-events: none;
  }
  .zoom {
    position: absolute;
    right: 0;
    bottom: 0;
    display: grid;
    place-items: center;
    width: 2.75rem;
    height: 2.75rem;
    padding: 0;
    border: 0;
    background: none;
  }
  .zoom span {
    display: flex;
    padding: 0.3rem;
    border-radius: 50%;
    color: #fff;
    background-color: #000a;
    font-size: 0.85rem;
  }
  .many li {
    width: calc((100% - 1.3rem) / 3 - 1px);
  }
  @media (min-width: 34rem) {
    .many li {
      width: min(13rem, (100% - 3.25rem) / 6 - 1px);
    }
    li {
      width: calc((100% - 1.3rem) / 3);
    }
  }
  @media (min-width: 48rem) {
    li {
      width: min(13rem, (100% - 2rem) / 4);
    }
  }
  @media (min-width: 58rem) {
    .one-row li {
      flex: 1;
      max-width: 13rem;
      width: 0;
    }
  }
</style>
