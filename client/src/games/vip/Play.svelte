<script lang="ts">
  import type { Act } from '../contract';
  import { nameOf } from '../reading';
  import Claim from './Claim.svelte';
  import Criteria from './Criteria.svelte';
  import Hand from './Hand.svelte';
  import Recap from './Recap.svelte';
  import Stage from './Stage.svelte';
  import { t } from './texts';
  import Turn from './Turn.svelte';
  import { settled, type View } from './view';
  import Vote from './Vote.svelte';

  let { view, act }: { view: View; act: Act } = $props();

  const stake = $derived.by(() => {
    if (view.claimant === null) return t.nobodyYet;
    return view.claimant === view.you ? t.youOnTheSpot : t.onTheSpot(nameOf(view, view.claimant));
  });
  const busy = $derived(view.you !== null && view.waiting.includes(view.you));
</script>

{#key view.round}
  <div class={['table', { settled: settled(view) }]}>
    <Criteria {view} />
    {#if view.phase === 'turn'}<p class="hint">{stake}</p>{:else}<Stage {view} />{/if}
  </div>
  {#if view.phase === 'turn'}
    {#if view.hand}<Turn {view} {act} />{/if}
    <Recap {view} />
  {:else if view.phase === 'claim' || view.phase === 'thumbs'}
    <div class="answer">
      {#if view.phase === 'claim'}<Claim {view} {act} />{:else}<Vote {view} {act} />{/if}
    </div>
    {#if view.hand && !busy}<Hand {view} />{/if}
  {/if}
{/key}

<style>
  .table {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 0.5rem 1rem;
  }
  /* Under a long pile, the thumbs would open out of sight. */
  @media (max-width: 43rem) {
    .settled > :global(:last-child) {
      order: -1;
    }
  }
  .answer {
    display: contents;
  }
  /* A name or two thumbs need a phone's whole width: the tray's button goes under them. */
  .answer :global(form > div) {
    flex-basis: 18rem;
  }
  .hint {
    align-self: center;
    line-height: 1.25;
    text-align: center;
  }
</style>
