<!-- @component For spoken play: one large button for each letter within reach. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { vibrate } from '../../device/signals';
  import { t } from './texts';

  interface Props {
    letters: readonly string[];
    buzz: (letter: string) => Promise<boolean>;
    /** Goes beside the hint. */
    children?: Snippet;
  }
  let { letters, buzz, children }: Props = $props();

  let pressed = $state<string | null>(null);

  async function press(letter: string) {
    if (pressed) return;
    pressed = letter;
    vibrate();
    await buzz(letter);
    pressed = null;
  }
</script>

<div class="paper">
  <div class="keys" translate="no" role="group" aria-label={t.reach}>
    {#each letters as letter (letter)}
      <button
        class={['serif', { pressed: letter === pressed }]}
        translate="no"
        aria-label={t.buzz(letter)}
        onclick={() => press(letter)}
      >
        {letter}
      </button>
    {/each}
  </div>
  <div class="notes">
    <p class="hint">{t.buzzHint}</p>
    {@render children?.()}
  </div>
</div>

<style>
  .paper {
    display: grid;
    gap: 0.5rem;
    padding: 0.6rem 0.5rem 0.5rem;
  }
  .keys {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.55rem 0.4rem;
  }
  .keys button {
    flex: 0 0 calc(25% - 0.3rem);
    height: clamp(2.75rem, 9svh, 4.5rem);
    padding: 0;
    border: 0;
    border-radius: 1.2rem;
    color: var(--on-wax);
    background-color: var(--wax);
    box-shadow: 0 0.25rem 0 color-mix(in srgb, var(--wax), black 40%);
    font-size: 1.9rem;
    cursor: pointer;
    /* Without this, a phone waits to see whether a second tap follows. */
    touch-action: manipulation;
    user-select: none;
  }
  .keys:has(:nth-child(9)) button {
    flex-basis: calc(20% - 0.35rem);
    height: clamp(2.75rem, 7svh, 4rem);
  }
  .keys button:active,
  .keys .pressed {
    box-shadow: none;
    translate: 0 0.25rem;
  }
  .notes {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
  }
  .notes :global(button) {
    flex: none;
  }
</style>
