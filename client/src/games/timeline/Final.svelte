<script lang="ts">
  import CardBack from '../../ui/CardBack.svelte';
  import Glyph from '../../ui/Glyph.svelte';
  import Who from '../../ui/Who.svelte';
  import { nameOf } from '../reading';
  import { written } from './dates';
  import { standing } from './telling';
  import { t } from './texts';
  import Verdict from './Verdict.svelte';
  import type { View } from './view';

  let { view }: { view: View } = $props();

  const names = $derived(view.result?.winners.map((seat) => nameOf(view, seat)) ?? []);
  const rank = (seat: number) => standing(view, seat).rank ?? 0;
  const seats = $derived([...view.hands.keys()].sort((one, other) => rank(other) - rank(one)));
  const [early, late] = $derived([0, view.line.length - 1].map((index) => written(view.line[index], 'long')));
</script>

<section class="paper stack">
  <h2>{names.length > 1 ? t.shared(names) : t.alone(names[0], view.round)}</h2>
  <!-- With reduced motion the podium comes at once, so the deciding move is shown here too. -->
  <Verdict {view} brief />
  <ul class="bare">
    {#each seats as seat (seat)}
      <li>
        <Who {view} {seat} />
        <span class="cards" role="img" aria-label={t.left(view.hands[seat].length)}>
          {#each view.hands[seat] as card (card.id)}<CardBack />{/each}
        </span>
        {#if view.out.includes(seat)}<span class="hint">{t.out}</span>{/if}
        {#if view.result?.winners.includes(seat)}<Glyph name="crown" />{/if}
      </li>
    {/each}
  </ul>
  <p class="hint">{t.span(view.line.length, early, late)}</p>
</section>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-height: 2.3em;
    border-top: 1px solid var(--well);
    white-space: nowrap;
  }
  .cards {
    display: flex;
    gap: 0.3em;
    margin-left: auto;
    font-size: 0.5em;
  }
  @container (min-width: 30rem) {
    section {
      font-size: 1.2rem;
    }
    section > :global(.verdict.brief) {
      font-size: 1em;
    }
    h2 {
      font-size: 1.5rem;
    }
    .hint {
      font-size: 1em;
    }
    li {
      min-height: 2em;
    }
  }
</style>
