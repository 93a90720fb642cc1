<script lang="ts">
  import Criteria from './Criteria.svelte';
  import Recap from './Recap.svelte';
  import Stage from './Stage.svelte';
  import type { View } from './view';

  let { view }: { view: View } = $props();

  const crowded = $derived(view.counts.length > 5);
</script>

<div class={['board', { crowded, voting: view.claim !== null }]}>
  <div class="pile"><Criteria {view} everySeat /></div>
  <div class="corner">
    {#key view.round}<Stage {view} />{/key}
    <Recap {view} />
  </div>
</div>

<style>
  .board,
  .pile,
  .corner {
    display: grid;
    gap: 0.75rem;
    min-width: 0;
  }
  .board {
    width: 100%;
  }
  @container (min-width: 48rem) {
    .board {
      --guest-direction: column;
      --doorway: 21rem;
      --place-height: 4.9rem;
      grid-template-columns: 1fr 1fr;
      gap: 1.25rem;
      min-height: 33rem;
      font-size: 1.4rem;
    }
    .pile {
      font-size: 1.55rem;
    }
    .corner {
      grid-template-rows: 1fr;
    }
    .voting {
      --doorway: 14rem;
    }
    .crowded {
      --place-height: 3.2rem;
    }
    .crowded .pile {
      font-size: 1.25rem;
    }
    .crowded.voting {
      --guest-direction: row;
      --doorway: 9rem;
    }
  }
</style>
