<!-- @component A button for what cannot be undone: it asks first. -->
<script lang="ts">
  import { texts } from '../i18n/language.svelte';

  interface Props {
    label: string;
    question: string;
    onconfirm: () => unknown;
  }
  let { label, question, onconfirm }: Props = $props();

  const t = texts('sure');
  let asking = $state(false);
  let asked = false;

  function answer(yes: boolean) {
    asking = false;
    asked = true;
    if (yes) onconfirm();
  }
</script>

{#if asking}
  <div class="row" role="group" aria-label={question}>
    <span>{question}</span>
    <button class="button danger small" onclick={() => answer(true)}>{t.yes}</button>
    <button class="button small" onclick={() => answer(false)} {@attach (button) => button.focus()}>
      {t.no}
    </button>
  </div>
{:else}
  <button
    class="button quiet small bad"
    onclick={() => (asking = true)}
    {@attach (button) => void (asked && button.focus())}
  >
    {label}
  </button>
{/if}

<style>
  div,
  span {
    width: 100%;
  }
  .button.bad {
    color: var(--bad);
  }
</style>
