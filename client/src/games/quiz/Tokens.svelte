<!-- @component Your side's tokens in a row, each in its own place: free, sealed, won or lost. -->
<script lang="ts">
  import { t } from './texts';
  import Token from './Token.svelte';
  import { fates, sideOf, type View } from './view';

  interface Props {
    view: View;
    picked?: number | null;
    onpick?: (stake: number) => void;
  }
  let { view, picked = null, onpick }: Props = $props();

  const side = $derived(sideOf(view, view.you) ?? 0);
  const seat = $derived(view.sides[side][0]);
  const spent = $derived(fates(view.spent ?? [], view.hits[side]));
  const sealed = $derived(view.phase === 'bet' ? view.bet?.stake : undefined);
  const count = $derived((view.tokens?.length ?? 0) + spent.length + (sealed ? 1 : 0));
  const points = $derived(spent.reduce((sum, { stake, won }) => sum + (won ? stake : 0), 0));
</script>

<div class="wood rack">
  <p>{onpick ? t.stakeHint : points ? t.soFar(points) : t.tokens}</p>
  <ul class="bare" aria-label={t.tokens}>
    {#each { length: count }, index (index)}
      {const stake = $derived(index + 1)}
      {const won = $derived(spent.find((fate) => fate.stake === stake)?.won)}
      <li>
        {#if won !== undefined}
          <span class="spent">
            <Token {seat} face={stake} {won} label={won ? t.won(stake) : t.lost(stake)} />
          </span>
        {:else if stake === sealed}
          <span class="spent"><Token {seat} label={t.sealed} /></span>
        {:else if onpick}
          <button
            type="button"
            aria-label={t.stake(stake)}
            aria-pressed={picked === stake}
            onclick={() => onpick(stake)}
          >
            <Token {seat} face={stake} />
          </button>
        {:else}
          <Token {seat} face={stake} />
        {/if}
      </li>
    {/each}
  </ul>
</div>

<style>
  .rack {
    padding: 0.35rem 0.25rem 0.6rem;
    border-radius: var(--radius);
    box-shadow: var(--shadow);
    text-align: center;
  }
  p {
    margin-bottom: 0.4rem;
    font-size: 0.85rem;
  }
  ul {
    display: flex;
    justify-content: center;
    font-size: min(1rem, 4.2vw);
  }
  li {
    display: grid;
    flex: 0 1 3.3rem;
    place-items: center;
    min-width: 0;
  }
  .spent {
    font-size: 0.72em;
  }
  button {
    display: grid;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
    transition: translate 0.15s;
  }
  [aria-pressed='true'] {
    box-shadow: 0 0 0 0.25rem var(--brass);
    translate: 0 -0.2rem;
  }
</style>
