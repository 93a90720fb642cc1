<!-- @component What was read from a file. No date or value reaches the page, nor the order of the rows. -->
<script lang="ts">
  import type { DeckRead } from 'tablee-client';
  import { boxOf } from '../games/catalogue.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import { cause } from './causes';
  import { t } from './texts';

  let { deck }: { deck: DeckRead } = $props();

  const PAGE = 8;
  const byName = new Intl.Collator().compare;

  const optional = $derived(boxOf(deck.game).optionalColumns ?? []);
  const cards = $derived(
    deck.cards
      .map(({ image, ...card }) => {
        const cells = Object.keys(card)
          .filter((column) => !optional.includes(column))
          .map((column) => card[column]);
        const [title = '', ...items] = cells.filter((cell) => typeof cell === 'string');
        const covered = cells.some((cell) => typeof cell === 'number');
        return { image, title, items: items.sort(byName), covered };
      })
      .sort((one, other) => (one.image ? 0 : byName(one.title, other.title))),
  );
  const pictures = $derived(Boolean(cards[0]?.image));
  let shownCards = $state(PAGE);
  let shownWarnings = $state(PAGE / 2);
</script>

{#snippet cover()}
  <span class="cover" role="img" aria-label={t.hidden}><Glyph name="lock" /></span>
{/snippet}

{#snippet more(left: number, onclick: () => void)}
  {#if left > 0}<button class="button quiet small" type="button" {onclick}>{t.more(left)}</button>{/if}
{/snippet}

{#if deck.warnings.length}
  <section class="stack warnings">
    <h4>{t.warnings(deck.warnings.length)}</h4>
    <ul class="bare stack">
      {#each deck.warnings.slice(0, shownWarnings) as warning (warning)}
        <li>
          {cause(warning)}
          {#if warning.about && !cause(warning).includes(warning.about)}<b>{warning.about}</b>{/if}
        </li>
      {/each}
    </ul>
    {@render more(deck.warnings.length - shownWarnings, () => (shownWarnings += 50))}
  </section>
{/if}

<section class="stack">
  <h4>{t.whatWasRead}</h4>
  {#if cards[0]?.covered}<p class="hint">{t.covered}</p>{/if}
  <ul class={['bare', { pictures }]} aria-label={t.whatWasRead}>
    {#each cards.slice(0, shownCards) as card (card)}
      {#if card.image}
        <li><img src=".{card.image}" alt={card.title} /></li>
      {:else}
        <li class="card">
          <span>
            <bdi>{card.title}</bdi>
            {#if card.items.length}<span class="hint">{card.items.join(' · ')}</span>{/if}
          </span>
          {#if card.covered}{@render cover()}{/if}
        </li>
      {/if}
    {/each}
  </ul>
  {@render more(cards.length - shownCards, () => (shownCards *= 4))}
</section>

<style>
  section {
    --gap: 0.4rem;
  }

  .warnings {
    padding: 0.6rem 0.75rem;
    border-left: 0.3rem solid var(--brass-edge);
    border-radius: 0.3rem;
    background-color: var(--well);
    font-size: 0.95rem;
  }

  b,
  .card .hint {
    display: block;
  }

  .card {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    padding: 0.35rem 0;
    border-top: 1px solid color-mix(in srgb, var(--line) 40%, transparent);
  }

  .cover {
    flex: none;
    padding: 0.15rem 0.7rem;
    border-radius: 0.4rem;
    color: var(--soft);
    background-color: var(--well);
    font-size: 0.8rem;
  }

  .pictures {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 0.35rem;
  }

  img {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    border-radius: 0.35rem;
    background-color: var(--well);
    object-fit: contain;
  }
</style>
