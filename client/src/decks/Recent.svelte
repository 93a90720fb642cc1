<!-- @component Decks that this browser knows, each with its name, its date and a first card. -->
<script lang="ts">
  import { catalogue } from '../games/catalogue.svelte';
  import { texts } from '../i18n/language.svelte';
  import type { KnownDeck } from './recent.svelte';
  import { t } from './texts';
  import Thumbnail from './Thumbnail.svelte';

  interface Props {
    decks: KnownDeck[];
    withGame?: boolean;
    onpick: (deck: KnownDeck) => void;
  }
  let { decks, withGame = false, onpick }: Props = $props();

  const format = texts('format');
  const day = (date: number) =>
    new Date(date).toLocaleDateString(format.locale, { day: 'numeric', month: 'short', year: 'numeric' });
  const facts = ({ game, count, date }: KnownDeck) =>
    [withGame && catalogue.name(game), t.cards(count), date && day(date)].filter(Boolean).join(' · ');
</script>

<ul class="bare stack" aria-label={t.recent}>
  {#each decks as deck (deck.id)}
    <li>
      <button class="button quiet" onclick={() => onpick(deck)}>
        <span class="words">
          <bdi>{deck.name || t.unnamed}</bdi>
          <span class="hint">{facts(deck)}</span>
          {#if deck.first}<bdi class="hint first">{deck.first.text}</bdi>{/if}
        </span>
        {#if deck.first?.image}<Thumbnail source={deck.first.image} />{/if}
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    --gap: 0.4rem;
  }
  button {
    width: 100%;
    padding: 0.5rem 0.7rem;
    text-align: start;
  }
  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15rem;
  }
  .hint {
    font-weight: 400;
  }
  .first {
    overflow: hidden;
    font-style: italic;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
