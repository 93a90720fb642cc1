<!-- @component How far a task is, or why it failed. -->
<script lang="ts">
  import { cause } from './causes';
  import { t } from './texts';
  import type { Work } from './work.svelte';

  let { work }: { work: Work } = $props();
</script>

<div class="live" role="alert">
  {#if work.problem}
    <p class="bad" {@attach (text) => text.scrollIntoView({ block: 'nearest' })}>{cause(work.problem)}</p>
  {/if}
</div>
<div class="live" role="status">
  {#if work.stage}
    <p class="row">
      {t[work.stage]}
      <progress aria-label={t[work.stage]} {...work.share === undefined ? {} : { value: work.share }}
      ></progress>
      <button class="button quiet small" type="button" onclick={() => work.cancel()}>{t.cancel}</button>
    </p>
  {/if}
</div>

<style>
  /* Live regions must be in the page before they are filled, but need not leave a gap. */
  .live:empty {
    position: absolute;
  }
  .bad {
    font-weight: 600;
  }
  progress {
    flex: 1;
    width: 2rem;
    accent-color: var(--green);
  }
</style>
