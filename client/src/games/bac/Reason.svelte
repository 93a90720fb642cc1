<!-- @component What a bot that judges is about to rule on the oldest word, and why. -->
<script lang="ts">
  import type { BotVerdict } from 'tablee-client';
  import Glyph from '../../ui/Glyph.svelte';
  import Pawn from '../../ui/Pawn.svelte';
  import { nameOf } from '../reading';
  import { shown } from './spelling';
  import { reasonFor } from './telling';
  import { t } from './texts';
  import type { View } from './view';

  /** `word` repeats the word, for a phone, where the queue may be out of sight. */
  let { view, verdict, word }: { view: View; verdict: BotVerdict; word?: string } = $props();
</script>

<p role="status" class={{ refusal: !verdict.accept }} data-reason={verdict.reason}>
  <Pawn seat={verdict.seat} label={nameOf(view, verdict.seat)} />
  <Glyph name={verdict.accept ? 'check' : 'cross'} />
  <span>
    {#if word}<b><bdi>{t.quoted(shown(word))}</bdi></b>{/if}
    {reasonFor(verdict, view.turn)}
  </span>
</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.4em;
    margin-block-start: var(--above-reason, 0);
    padding: 0.3em 0.6em 0.3em 0.3em;
    border-inline-start: 0.3em solid var(--green);
    border-radius: 0.35em;
    color: var(--ink);
    background-color: var(--paper);
    box-shadow: var(--shadow);
  }
  .refusal {
    border-color: var(--wax);
  }
  span {
    flex: 1;
    font-style: italic;
  }
  b {
    font-style: normal;
  }
</style>
