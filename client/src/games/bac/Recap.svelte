<!-- @component The last turn: why a piece has moved. -->
<script lang="ts">
  import Refused from './Refused.svelte';
  import { outcome } from './telling';
  import { t } from './texts';
  import type { View } from './view';

  let { view }: { view: View } = $props();
</script>

{#if view.last}
  <section class="mat">
    <h2>
      {t.lastTurn}{#if view.last.subject}&nbsp;· <span lang={String(view.room.options.lang)}>
          {view.last.subject.text}
        </span>{/if}
    </h2>
    <p>{outcome(view)}</p>
    <Refused {view} answers={view.last.refused} />
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15em;
    padding: 0.5em 0.75em;
  }
  h2 {
    color: var(--soft);
    font: 0.85em/1.3 var(--sans);
  }
</style>
