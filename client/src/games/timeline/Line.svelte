<!--
@component The line on a player's screen, earliest at the top. On their turn its gaps are one group of radio
buttons, so that arrow keys walk the card along it. A gap takes no room of its own: nothing moves when the turn comes.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Glyph from '../../ui/Glyph.svelte';
  import Event from './Event.svelte';
  import { place } from './telling';
  import { t } from './texts';
  import { cardLang, type View } from './view';

  interface Props {
    view: View;
    open: boolean;
    gap: number | null;
    /** The gap under a card that is being dragged. */
    aimed: number | null;
    /** What lies in the chosen gap. */
    children: Snippet;
  }
  let { view, open, gap = $bindable(), aimed, children }: Props = $props();

  const name = $props.id();
  const last = $derived(view.last);
  const lang = $derived(cardLang(view));
</script>

{#snippet opening(index: number)}
  {const end = $derived(index === 0 || index === view.line.length)}
  <div class={['gap', { end, aimed: aimed === index, chosen: gap === index }]} data-gap={index}>
    {#if open}
      <label>
        <input type="radio" {name} value={index} bind:group={gap} />
        <Glyph name={end && gap !== index ? 'plus' : 'left'} />
        <span class={{ 'sr-only': !end }}>{place(view.line, index)}</span>
      </label>
    {:else if end}
      <p class="hint" aria-hidden="true">{index ? `↓ ${t.later}` : `↑ ${t.earlier}`}</p>
    {/if}
    {#if open && gap === index}<div class="laid">{@render children()}</div>{/if}
    {#if last?.card && !last.right && last.gap === index && gap === null}
      {#key last.turn}
        <div class="discarded" aria-hidden="true">
          <Event {...last.card} right={false} />
        </div>
      {/key}
    {/if}
  </div>
{/snippet}

<ol class={['bare line', { finished: view.result }]} aria-label={t.line}>
  {#each view.line as card, index (card.id)}
    <li>
      {@render opening(index)}
      <div class="card">
        <Event {...card} {lang} right={last?.card?.id === card.id || undefined} />
      </div>
      {#if index === view.line.length - 1}{@render opening(index + 1)}{/if}
    </li>
  {/each}
</ol>

<style>
  .line {
    --margin: 3rem;
    /* The cord that the cards are threaded on. */
    background: linear-gradient(var(--brass) 0 0) 1.95rem 50% / 0.2rem calc(100% - 5.6rem) no-repeat;
  }
  .finished {
    --margin: 0rem;
  }
  .card,
  .laid {
    margin-right: var(--margin);
  }
  .gap {
    position: relative;
    min-height: 0.5rem;
  }
  label {
    position: absolute;
    top: calc(50% - 1.375rem);
    right: 0;
    z-index: 1;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    width: 2.75rem;
    height: 2.75rem;
    border: 0.1rem dashed var(--brass);
    border-radius: 50% 0.7rem 0.7rem 50%;
    color: var(--on-cloth);
    background-color: var(--cloth-deep);
    font-weight: 600;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    cursor: pointer;
    appearance: none;
  }
  .end {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-height: 3.75rem;
  }
  .end p {
    padding-left: 1.65rem;
  }
  .end:not(.chosen) label {
    position: relative;
    top: 0;
    width: auto;
    margin-right: var(--margin);
    border-radius: 0.5rem;
  }
  .end.chosen label span {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .aimed label,
  .chosen label {
    border-style: solid;
    color: var(--on-brass);
    background-color: var(--brass);
  }
  .aimed:not(.end, .chosen) {
    border-radius: 0.25rem;
    background-color: var(--brass);
  }
  .laid {
    padding-block: 0.7rem;
  }
  /* A wrong card floats over its gap and leaves, so the line stays still under the next player's thumb. */
  .discarded {
    position: absolute;
    top: 50%;
    right: var(--margin);
    left: 0;
    z-index: 2;
    visibility: hidden;
    translate: 0.6rem -50%;
    pointer-events: none;
    animation: discard 3s ease-in;
  }
  @keyframes discard {
    0%,
    85% {
      visibility: visible;
      opacity: 1;
      transform: none;
    }
    100% {
      opacity: 0;
      transform: translateX(-40%) rotate(-8deg);
    }
  }
</style>
