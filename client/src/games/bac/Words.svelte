<!-- @component This turn's words: the one accepted, those that wait for the judge, and those refused. -->
<script lang="ts">
  import type { BacAnswer } from 'tablee-client';
  import Glyph from '../../ui/Glyph.svelte';
  import Pawn from '../../ui/Pawn.svelte';
  import { nameOf } from '../reading';
  import Refused from './Refused.svelte';
  import { shown } from './spelling';
  import { t } from './texts';
  import type { View } from './view';

  let { view, queue = view.answers }: { view: View; queue?: readonly BacAnswer[] } = $props();

  const winner = $derived(view.mover ?? view.defender);
</script>

<div class="words" aria-live="polite">
  {#if view.word !== null && winner !== null}
    <p class="slip">
      <Pawn seat={winner} label={nameOf(view, winner)} />
      <bdi class="serif">{shown(view.word)}</bdi>
      <span class="verdict"><Glyph name="check" /> {t.accepted}</span>
    </p>
  {/if}
  {#if queue.length}
    <ol class="bare" aria-label={t.queue}>
      {#each queue as answer (answer.id)}
        <li class={['slip', { oldest: answer.id === view.answers[0].id }]}>
          <Pawn seat={answer.seat} label={nameOf(view, answer.seat)} />
          <bdi class="serif">{shown(answer.word)}</bdi>
          {#if answer.id === view.answers[0].id}<Glyph name="sand" />{/if}
        </li>
      {/each}
    </ol>
  {/if}
  <Refused {view} answers={view.refused} />
</div>

<style>
  .words,
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    min-width: 0;
  }
  /* A live region must stay in the page, so an empty one is only taken out of the flow. */
  .words:not(:has(*)) {
    position: absolute;
  }
  .slip {
    display: flex;
    align-items: center;
    gap: 0.45em;
    min-width: 0;
    padding: 0.2em 0.7em 0.2em 0.3em;
    border-radius: 0.35em;
    color: var(--ink);
    background-color: var(--paper);
    box-shadow: var(--shadow);
    animation: handed 0.25s ease-out;
  }
  .oldest {
    box-shadow:
      0 0 0 0.16em var(--brass),
      var(--shadow);
  }
  bdi {
    font-size: 1.1em;
  }
  .verdict {
    color: var(--green);
    font-size: 0.85em;
    font-weight: 600;
    white-space: nowrap;
  }
  @keyframes handed {
    from {
      opacity: 0;
      translate: 2em 0;
    }
  }
</style>
