<!-- @component The lid of a game's box. -->
<script lang="ts">
  import { texts } from '../i18n/language.svelte';
  import { served } from '../navigation.svelte';
  import Figure from '../ui/Figure.svelte';
  import { boxOf, catalogue } from './catalogue.svelte';

  interface Props {
    id: string;
    level?: 1 | 2 | 3;
    /** The room plays the short match. */
    short?: boolean;
    pictures?: boolean;
  }
  let { id, level = 2, short = false, pictures = false }: Props = $props();

  const SHORT_MINUTES = 10;

  const t = texts('lid');
  const game = $derived(catalogue.find(id));
  const box = $derived(boxOf(id));
</script>

<div class="lid" style:background-color={box.colour}>
  <span class="figure"><Figure path={box.figure} /></span>
  <div class="words">
    <svelte:element this={`h${level}`} class="name" tabindex="-1">{catalogue.name(id)}</svelte:element>
    <p>
      {#if game}<span>{t.players(game.min_players, game.max_players)}</span>{/if}
      {#if box.age}<span>{t.age(box.age)}</span>{/if}
      {#if box.minutes}<span>{t.minutes(short ? SHORT_MINUTES : box.minutes)}</span>{/if}
    </p>
  </div>
  {#if pictures && box.pictures}
    <div class={['pictures', { cards: box.pictures.length > 1 }]}>
      {#each box.pictures as path (path)}
        <img src={/^https?:/.test(path) ? path : served(path)} alt="" loading="lazy" />
      {/each}
    </div>
  {/if}
</div>

<style>
  .lid {
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    gap: 0.6em 0.8em;
    padding: 0.9em 1.1em;
    border-radius: 0.5em;
    outline: 0.08em solid #f5c65d99;
    outline-offset: -0.35em;
    color: #fff;
    background-image:
      radial-gradient(circle at 2.8em 2.7em, #ffffff30, #0000 4.5em),
      repeating-conic-gradient(at 2.8em 2.7em, #ffffff0f 0 7.5deg, #0000 0 15deg);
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
  .words {
    flex: 1 1 10em;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 0.3em;
    margin-top: 0.25em;
    font-size: 0.8em;
  }
  p span {
    padding: 0 0.45em;
    border-radius: 0.7em;
    background-color: #0004;
  }
  .pictures {
    display: flex;
    flex: 1 1 15em;
    justify-content: center;
    gap: 0.4em;
    height: 6em;
    min-width: 0;
  }
  img {
    min-width: 0;
    height: 100%;
  }
  .cards img {
    width: 4em;
    border: 0.12em solid #fbf4e2;
    border-radius: 0.3em;
    object-fit: cover;
    rotate: -4deg;
  }
  .cards img:nth-child(even) {
    rotate: 3deg;
  }
</style>
