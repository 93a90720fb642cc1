<!-- @component News in large letters. It lies over the slip of paper, so that it hides nothing on the table. -->
<script lang="ts" module>
  export interface News {
    kind: 'round' | 'lastRound' | 'lead';
    text: string;
    seats?: readonly number[];
  }
  export const NEWS_MS = 2200;
</script>

<script lang="ts">
  import Glyph from '../ui/Glyph.svelte';
  import Pawn from '../ui/Pawn.svelte';

  let { news }: { news: News } = $props();
</script>

<p class={['serif', news.kind]} style:--time="{NEWS_MS}ms" aria-hidden="true" data-news={news.kind}>
  <Glyph name={news.seats ? 'crown' : 'star'} />
  {#each news.seats ?? [] as seat (seat)}<Pawn {seat} size="1.3em" />{/each}
  <span>{news.text}</span>
  {#if !news.seats}<Glyph name="star" />{/if}
</p>

<style>
  p {
    position: absolute;
    inset: -0.5rem 0 -0.3rem;
    z-index: 3;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    padding-inline: 0.5em;
    overflow: hidden;
    border-block: 0.2rem solid var(--brass);
    border-radius: var(--radius);
    color: #fff;
    background-color: #1f3a63;
    box-shadow: var(--shadow-lifted);
    font-size: min(3.3rem, 6.5vw);
    pointer-events: none;
    animation: unroll var(--time) both;
  }
  .lastRound {
    background-color: var(--wax);
  }
  .lead {
    border-color: var(--brass-edge);
    color: var(--on-brass);
    background-color: var(--brass);
    font-size: min(2.8rem, 5.5vw);
  }
  @media (min-width: 900px) {
    span {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
  @keyframes unroll {
    from,
    to {
      clip-path: inset(0 50%);
    }
    14%,
    90% {
      clip-path: inset(0);
    }
  }
</style>
