<!-- @component The judge's two buttons, for the oldest word. -->
<script lang="ts">
  import type { BacAnswer } from 'tablee-client';
  import Glyph from '../../ui/Glyph.svelte';
  import Pawn from '../../ui/Pawn.svelte';
  import type { Act } from '../contract';
  import { nameOf } from '../reading';
  import { shown } from './spelling';
  import { toJudge } from './telling';
  import { t } from './texts';
  import type { View } from './view';

  let { view, act, answer }: { view: View; act: Act; answer: BacAnswer } = $props();

  const judge = (accept: boolean) => act({ type: 'judge', answer: answer.id, accept });
  // With two players the judge is also typing: a verdict must not fold the phone's keyboard away.
  const keepFocus = (event: MouseEvent) => event.preventDefault();
</script>

<div class="paper" role="group" aria-label={toJudge(view, answer)}>
  <p>
    <Pawn seat={answer.seat} label={nameOf(view, answer.seat)} />
    <bdi class="serif">{shown(answer.word)}</bdi>
  </p>
  <button class="button danger" onmousedown={keepFocus} onclick={() => judge(false)}>
    <Glyph name="cross" />{t.refuse}
  </button>
  <button class="button primary" onmousedown={keepFocus} onclick={() => judge(true)}>
    <Glyph name="check" />{t.accept}
  </button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.3rem 0.5rem;
    padding: 0.4rem 0.5rem 0.6rem;
  }
  p {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
  }
  bdi {
    font-size: 1.4rem;
  }
</style>
