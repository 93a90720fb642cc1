<!-- @component The board as the match stands. With `onpick`, each lit letter is a button. -->
<script lang="ts">
  import { nameOf } from '../reading';
  import { EDGE, neighbours, place, reach } from './geometry';
  import Letters from './Letters.svelte';
  import { ownerOf, position } from './telling';
  import { t } from './texts';
  import type { View } from './view';

  interface Props {
    view: View;
    lit?: readonly string[];
    aimed?: string | null;
    onpick?: (letter: string) => void;
  }
  let { view, lit = [], aimed = null, onpick }: Props = $props();

  const share = (units: number) => `${50 + (50 * units) / EDGE}%`;

  function name(letter: string): string {
    const owner = ownerOf(view, letter);
    return owner === null ? letter : t.heldBy(letter, nameOf(view, owner));
  }
</script>

<div class="position">
  <Letters
    reach={reach(view)}
    inkwells={view.inkwells}
    examiner={view.examiner}
    label={position(view)}
    {lit}
    {aimed}
    moved={view.last?.move}
    line={view.result?.line}
  />
  {#if onpick}
    <div role="group" aria-label={t.letters}>
      {#each lit as letter (letter)}
        <button
          type="button"
          style:left={share(place(letter).x)}
          style:top={share(place(letter).y)}
          aria-label={name(letter)}
          aria-pressed={letter === aimed}
          title={t.nextTo(neighbours(letter))}
          onclick={() => onpick(letter)}
        ></button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .position {
    --focus: var(--blue);
    position: relative;
  }
  button {
    position: absolute;
    width: 14%;
    height: 14%;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
    translate: -50% -50%;
  }
</style>
