<!--
@component The tray at the foot of a player's screen, where a choice is read over before it is final.
It is a form, so Enter in a field inside it confirms too. Put it last in `Play`.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { texts } from '../i18n/language.svelte';
  import Glyph from './Glyph.svelte';
  import { isSuggesting } from './suggesting';

  interface Props {
    label: string;
    /** False while the choice is incomplete. */
    ready?: boolean;
    /** Says that the choice is secret and final. */
    sealed?: boolean;
    onconfirm: () => unknown;
    children?: Snippet;
    /** Another button, before the one that confirms. */
    beside?: Snippet;
  }
  let { label, ready = true, sealed = false, onconfirm, children, beside }: Props = $props();

  const t = texts('confirm');
  const suggesting = isSuggesting();
  let sending = $state(false);

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (!ready || sending) return;
    sending = true;
    try {
      await onconfirm();
    } finally {
      sending = false;
    }
  }
</script>

<form class="paper" {onsubmit}>
  {#if children || sealed}
    <div class={{ alone: beside }}>
      {@render children?.()}
      {#if sealed && !suggesting()}<p class="hint"><Glyph name="lock" /> {t.final}</p>{/if}
    </div>
  {/if}
  {@render beside?.()}
  <button class="button primary" disabled={!ready} aria-busy={sending}>
    {suggesting() ? t.suggest : label}
  </button>
</form>

<style>
  form {
    position: sticky;
    bottom: 0.5rem;
    z-index: 3;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
    width: 100%;
    max-width: 36rem;
    margin-inline: auto;
    padding: 0.6rem 0.7rem;
    border: 1px solid var(--line);
    box-shadow: var(--shadow-lifted);
  }
  div {
    flex: 100 1 8.5rem;
    min-width: 0;
  }
  .alone {
    flex-basis: 100%;
  }
  form > :global(button) {
    flex: 1 1 auto;
  }
  [aria-busy='true'] {
    opacity: 0.7;
  }
</style>
