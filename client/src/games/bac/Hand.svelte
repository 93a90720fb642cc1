<!-- @component Cards in a hand. With `onpick`, one can be picked. -->
<script lang="ts">
  import type { BacCard } from 'tablee-client';
  import PaperCard from '../../ui/PaperCard.svelte';
  import Examiner from './Examiner.svelte';
  import { t } from './texts';

  interface Props {
    cards: readonly BacCard[];
    lang: string;
    picked?: string | null;
    onpick?: (card: string) => void;
  }
  let { cards, lang, picked = null, onpick }: Props = $props();
</script>

<ul class="bare" aria-label={t.hand}>
  {#each cards as card (card.id)}
    <li>
      <PaperCard
        band={card.kind === 'examiner' ? 'var(--red)' : 'var(--blue)'}
        selected={card.id === picked}
        onclick={onpick && (() => onpick(card.id))}
      >
        <span {lang}>
          {#if card.kind === 'examiner'}<svg viewBox="-45 -52 90 100" aria-hidden="true">
              <Examiner />
            </svg>{/if}
          {card.text}
        </span>
      </PaperCard>
    </li>
  {/each}
</ul>

<style>
  ul {
    --card-height: 3.1em;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(10.5em, 47%), 1fr));
    gap: 0.5em;
    font-size: 0.9em;
  }
  span {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  span:has(svg) {
    gap: 0.25em;
    white-space: nowrap;
  }
  svg {
    flex: none;
    height: 2em;
  }
</style>
