<!-- @component Refused words, struck out but in sight of all: the table keeps the judge honest. -->
<script lang="ts">
  import type { BacAnswer } from 'tablee-client';
  import Pawn from '../../ui/Pawn.svelte';
  import { nameOf } from '../reading';
  import { shown } from './spelling';
  import { t } from './texts';
  import type { View } from './view';

  let { view, answers }: { view: View; answers: readonly BacAnswer[] } = $props();
</script>

{#if answers.length}
  <ul class="bare" aria-label={t.refusedWords}>
    {#each answers as answer (answer.id)}
      <li>
        <Pawn seat={answer.seat} size="1.3em" label={nameOf(view, answer.seat)} />
        <s><bdi>{shown(answer.word)}</bdi></s>
        <small>{t.refused}</small>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 0.9em;
    width: 100%;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.3em;
    min-width: 0;
  }
  s {
    text-decoration-color: var(--bad);
  }
  small {
    color: var(--bad);
    font-size: 0.8em;
    white-space: nowrap;
  }
</style>
