<!-- @component Why the hands changed in the round before, for whoever looked away. -->
<script lang="ts">
  import { outcome } from './sentences';
  import { t } from './texts';
  import type { View } from './view';

  let { view }: { view: View } = $props();
</script>

{#if view.last && view.phase === 'turn'}
  <p><b>{t.lastRound}</b> · {outcome(view)}</p>
{/if}

<style>
  p {
    color: var(--soft);
    font-size: 0.9em;
    line-height: 1.25;
  }
</style>
