<!-- @component Your criteria, which can be picked when `onpick` is given, and your team card, face down. -->
<script lang="ts">
  import Glyph from '../../ui/Glyph.svelte';
  import PaperCard from '../../ui/PaperCard.svelte';
  import TeamCard from './TeamCard.svelte';
  import { t } from './texts';
  import { cardLanguage, type View } from './view';

  interface Props {
    view: View;
    picked?: string;
    onpick?: (id: string) => void;
  }
  let { view, picked, onpick }: Props = $props();

  // Face down at first: the neighbours can see this phone.
  let peeking = $state(false);
</script>

<section class="stack" aria-label={t.hand}>
  <div class="top">
    <h2>{onpick ? t.pick : t.hand}</h2>
    {#if view.team}
      <button
        type="button"
        class="button quiet small"
        aria-expanded={peeking}
        onclick={() => (peeking = !peeking)}
      >
        {#if peeking}<TeamCard team={view.team} />{:else}<Glyph name="lock" /> {t.secretTeam}{/if}
      </button>
    {/if}
  </div>
  {#if view.hand?.length}
    <ul class="bare" lang={cardLanguage(view)}>
      {#each view.hand as card (card.id)}
        <li>
          <PaperCard selected={card.id === picked} onclick={onpick && (() => onpick(card.id))}>
            {card.text}
          </PaperCard>
        </li>
      {/each}
    </ul>
  {:else}
    <p>{t.emptyHand}</p>
  {/if}
</section>

<style>
  section {
    --gap: 0.5rem;
  }
  h2 {
    font-size: 1.1rem;
  }
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
  }
  ul {
    --card-height: 4.2em;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.2rem, 1fr));
    gap: 0.5rem;
    font-size: 0.92rem;
  }
  li {
    animation: drawn 0.35s ease-out;
  }
  @keyframes drawn {
    from {
      opacity: 0;
      translate: 0 -1rem;
    }
  }
</style>
