<!-- @component Each side's place at the table: the die for the reader, a token face down, then its answer. -->
<script lang="ts">
  import Glyph from '../../ui/Glyph.svelte';
  import Who from '../../ui/Who.svelte';
  import Die from './Die.svelte';
  import { t } from './texts';
  import Token from './Token.svelte';
  import { JUDGED, opened, type View } from './view';

  /** With `history`, a side's past rounds are shown as ticks and crosses. */
  let { view, history = false }: { view: View; history?: boolean } = $props();
  const last = $derived(opened(view) ? view.last : null);
</script>

<ul class={['bare sides', { threes: [5, 6].includes(view.sides.length) }]} aria-label={t.sides}>
  {#each view.sides as seats, side (side)}
    {const answer = $derived(last?.answers[side])}
    <li>
      <span class="names">
        {#each seats as seat (seat)}<Who {view} {seat} />{/each}
        {#if history && seats.length === 1}
          <span class="history" aria-hidden="true">
            {#each view.hits[side] as hit, round (round)}
              {#if hit !== null}
                <span class={{ hit, beat: last?.round === round + 1 }} style:--beat={JUDGED}>
                  <Glyph name={hit ? 'check' : 'cross'} />
                </span>
              {/if}
            {/each}
          </span>
        {/if}
      </span>
      {#if side === view.reader}
        <span class="place die" role="img" aria-label={t.reader}><Die /></span>
      {:else if last && answer}
        {const won = $derived(answer === last.answer)}
        <span class="place" role="img" aria-label="{answer}, {won ? t.right : t.wrong}">
          <span class="beat"><Token seat={seats[0]} face={answer} /></span>
          <span class="beat" style:--beat={JUDGED}><Token seat={seats[0]} face={answer} {won} /></span>
        </span>
      {:else if last}
        <span class="place empty" role="img" aria-label={t.noAnswer}><Glyph name="sand" /></span>
      {:else if view.sealed.includes(side)}
        <span class="place beat"><Token seat={seats[0]} label={t.sealed} /></span>
      {:else if view.phase === 'bet'}
        <span class="place empty" role="img" aria-label={t.thinking}><Glyph name="more" /></span>
      {:else}
        <span class="place empty"></span>
      {/if}
    </li>
  {/each}
</ul>

<style>
  .sides {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4em;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.3em;
    width: calc(50% - 0.21em);
    padding: 0.3em 0.4em;
    border-radius: var(--radius);
    background-color: var(--cloth-deep);
  }
  .names {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.1em;
  }
  .history {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15em;
    min-height: 1.2em;
    font-size: 0.7em;
  }
  .history span {
    display: grid;
    border-radius: 50%;
    color: #fff;
    background-color: #b3261a;
  }
  .history .hit {
    background-color: #17753d;
  }
  .place {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.5em;
    height: 2.5em;
  }
  .place > span {
    display: grid;
    grid-area: 1 / 1;
  }
  .die > :global(svg) {
    font-size: 2.4em;
  }
  .empty {
    border: 0.1em dashed #fff6;
    border-radius: 50%;
  }
  @container (min-width: 40rem) {
    li {
      width: calc(25% - 0.31em);
    }
    .threes li {
      width: calc(33.3% - 0.27em);
    }
  }
</style>
