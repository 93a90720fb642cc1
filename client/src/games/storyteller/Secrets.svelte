<script lang="ts">
  import type { Picture, Replay, StorytellerView } from 'tablee-client';
  import Face from './Face.svelte';
  import { t } from './texts';

  let { view, cards }: { view: StorytellerView; cards: Replay['cards'] } = $props();

  // What has been laid down is in no hand, and not yet on the table.
  const byId = (ids: (string | null)[]) =>
    ids.flatMap((id) => (id ? [cards[id] as Omit<Picture, 'id'>] : []));
  const groups = $derived([
    { label: t.inHand, pictures: view.hand ?? [] },
    { label: t.laid, pictures: byId(view.offered ?? []) },
    { label: t.votedFor, pictures: byId([view.vote]) },
  ]);
</script>

<div class="groups">
  {#each groups.filter(({ pictures }) => pictures.length) as { label, pictures } (label)}
    <div>
      <p class="hint">{label}</p>
      <div class="pictures">
        {#each pictures as picture, index (index)}<span>
            <Face {picture} lang={view.room.options.lang} />
          </span>{/each}
      </div>
    </div>
  {/each}
</div>

<style>
  .groups {
    --edge: 0.1rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 1rem;
  }
  .pictures {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
  }
  span {
    width: calc(25cqw - 0.2rem);
    max-width: 5rem;
  }
</style>
