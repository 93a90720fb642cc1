<!-- @component The velvet corner of the table: who is on the spot, the accusation, the name, the vote. -->
<script lang="ts">
  import megaphone from 'figure:megaphone';
  import Figure from '../../ui/Figure.svelte';
  import { nameOf } from '../reading';
  import Doorway from './Doorway.svelte';
  import Reasons from './Reasons.svelte';
  import { t } from './texts';
  import Thumbs from './Thumbs.svelte';
  import Verdict from './Verdict.svelte';
  import { settled, type View } from './view';

  let { view }: { view: View } = $props();

  const last = $derived(settled(view));
  const claimant = $derived(nameOf(view, view.claimant));
  const long = $derived((view.claim?.length ?? 0) > 22);
</script>

<div class="stage">
  {#if view.accuser !== null}
    <p class="accusation"><Figure path={megaphone} /> {t.accusation(nameOf(view, view.accuser), claimant)}</p>
  {/if}
  <div class="guest">
    {#if !long}<div class="doorway">
        <Doorway named={view.claim !== null} open={last?.stands === true} />
      </div>{/if}
    <div class="plaque">
      {#if view.claim !== null}
        <p class="by">{t.names(claimant)}</p>
        <p class={['name serif', { long }]}><bdi>{view.claim || t.aloud}</bdi></p>
      {:else if last}
        <p class="name serif">{last.claimant === null ? t.nobodyPlayed : t.noName}</p>
      {:else}
        <p class="name serif">{t.whoFits(view.table.length)}</p>
      {/if}
    </div>
  </div>
  {#if view.phase === 'turn'}
    <p>{view.claimant === null ? t.nobodyYet : t.onTheSpot(claimant)}</p>
  {/if}
  {#if view.claim !== null}<Thumbs {view} />{/if}
  {#if last?.claim}<Reasons {view} />{/if}
  {#if view.phase === 'thumbs'}<p class="aside">{t.discuss}</p>{/if}
  {#if last}<Verdict {view} {last} />{/if}
</div>

<style>
  .stage {
    --text: #fdf6e3;
    --soft: #f0d5d8;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.55em;
    min-width: 0;
    padding: 0.7em;
    border: 0.12em solid var(--brass-edge);
    border-radius: var(--radius);
    color: var(--text);
    background-color: #4d1426;
    background-image: repeating-linear-gradient(90deg, #0003, #ffffff0a 1.1em, #0003 2.2em);
    box-shadow: var(--shadow);
    text-align: center;
    line-height: 1.25;
  }
  .accusation {
    display: var(--accusation, block);
    padding: 0.25em 0.7em;
    border-radius: 0.3em;
    color: var(--on-wax);
    background-color: #c0362a;
    font-weight: 700;
    rotate: -1.2deg;
    animation: slammed 0.35s cubic-bezier(0.2, 1.2, 0.5, 1);
  }
  .guest {
    display: flex;
    flex-direction: var(--guest-direction, row);
    align-items: center;
    justify-content: center;
    gap: 0 0.4em;
    width: 100%;
  }
  .doorway {
    flex: none;
    width: var(--doorway, 6.5em);
  }
  .plaque {
    min-width: 0;
    max-width: 100%;
    padding: 0.35em 0.8em;
    border-radius: 0.4em;
    color: var(--on-brass);
    background-color: var(--brass);
    background-image: linear-gradient(#fff6, #0000 60%);
    box-shadow: var(--shadow);
  }
  .by,
  .aside {
    font-size: 0.85em;
  }
  .by {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .aside {
    color: var(--soft);
  }
  .name {
    font-size: 1.35em;
  }
  .long {
    font-size: 0.95em;
  }
  @keyframes slammed {
    from {
      opacity: 0;
      translate: 0 -1em;
      rotate: -8deg;
    }
  }
</style>
