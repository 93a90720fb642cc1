<!-- @component Every stake turned face up, and each side's total. -->
<script lang="ts">
  import Glyph from '../../ui/Glyph.svelte';
  import Who from '../../ui/Who.svelte';
  import { standing } from './telling';
  import { t } from './texts';
  import Token from './Token.svelte';
  import { fates, type View } from './view';

  let { view }: { view: View } = $props();

  const rank = (side: number) => standing(view, view.sides[side][0]).rank ?? 0;
  const order = $derived([...view.sides.keys()].sort((one, other) => rank(other) - rank(one)));
  const parted = $derived(
    order.some(
      (side) => view.result?.scores[side] === view.result?.scores[order[0]] && rank(side) < rank(order[0]),
    ),
  );
</script>

{#if view.result}
  {const { scores, stakes, winners } = $derived(view.result)}
  <section class={['paper count', { few: view.players.length <= 8 }]}>
    <h2>{t.count}</h2>
    <p class="hint">{parted ? t.tieBreak : t.countHint}</p>
    <ol class="bare" aria-label={t.count}>
      {#each order as side (side)}
        {const seats = $derived(view.sides[side])}
        <li>
          <span class="names">
            {#each seats as seat (seat)}<Who {view} {seat} />{/each}
          </span>
          <span class="stakes">
            {#each fates(stakes[side], view.hits[side]) as { stake, won }, n (stake)}
              <span class="beat" style:--beat={n / 4}>
                <Token seat={seats[0]} face={stake} {won} label={won ? t.won(stake) : t.lost(stake)} />
              </span>
            {/each}
          </span>
          <b class="serif total beat" style:--beat={2} role="img" aria-label={t.points(scores[side])}>
            {#if winners.includes(seats[0])}<small><Glyph name="crown" /></small>{/if}
            {scores[side]}
          </b>
        </li>
      {/each}
    </ol>
  </section>
{/if}

<style>
  .count {
    container-type: inline-size;
    width: 100%;
    padding-block: 0.7rem 0.4rem;
  }
  ol {
    margin-top: 0.3em;
  }
  li {
    display: grid;
    grid-template: 'names total' 'stakes stakes' / minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.3em 0.6em;
    padding-block: 0.5em;
    border-top: 1px solid var(--well);
  }
  .names {
    display: grid;
    grid-area: names;
    grid-template-columns: minmax(0, 1fr);
  }
  .stakes {
    display: flex;
    grid-area: stakes;
    gap: 0.35em;
    font-size: 0.8em;
  }
  .total {
    grid-area: total;
    font-size: 1.5em;
    font-variant-numeric: lining-nums;
    text-align: end;
    white-space: nowrap;
  }
  small {
    font-size: 0.65em;
  }
  @container (min-width: 30rem) {
    li {
      grid-template: 'names stakes total' / minmax(0, 1fr) auto 3.8em;
      min-height: 3em;
      padding-block: 0;
    }
    .few li {
      min-height: 2.6em;
      font-size: 1.25rem;
    }
    .few h2 {
      font-size: 1.6rem;
    }
  }
</style>
