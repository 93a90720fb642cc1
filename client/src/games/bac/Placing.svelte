<!-- @component The buttons that put a piece on the letter picked on the board. -->
<script lang="ts">
  import type { BacMove } from 'tablee-client';
  import type { Act } from '../contract';
  import { nameOf, offered } from '../reading';
  import Spinner from './Spinner.svelte';
  import { ownerOf } from './telling';
  import { t } from './texts';
  import type { View } from './view';

  let { view, act, letter }: { view: View; act: Act; letter: string | null } = $props();

  const moves = $derived(offered<BacMove>(view, 'move', 'move').filter((move) => move.to === letter));

  function examining(to: string): string {
    const owner = ownerOf(view, to);
    if (owner === null) return t.block(to);
    return owner === view.you ? t.withdraw(to) : t.challenge(nameOf(view, owner), to);
  }
</script>

<div class="paper">
  {#if view.phase === 'examiner' && view.spin}<Spinner spin={view.spin} turn={view.turn} />{/if}
  {#if !letter}
    <p>{view.phase === 'examiner' ? t.tapToExamine : t.tapLetter}</p>
  {:else if view.phase === 'move'}
    {#each moves as move (move.from)}
      <button class="button primary" onclick={() => act({ type: 'move', move })}>
        {move.from ? t.slide(move.from, move.to) : t.enter(move.to)}
      </button>
    {/each}
  {:else}
    <button class="button primary" onclick={() => act({ type: view.phase, to: letter })}>
      {examining(letter)}
    </button>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem 0.75rem;
    min-height: 3.95rem;
    padding: 0.6rem;
  }
  p,
  button {
    flex: 1 1 8rem;
    min-width: 0;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
