<!-- @component The inkwells that stand beside the board, waiting to enter. -->
<script lang="ts">
  import { nameOf } from '../reading';
  import { INKWELLS } from './geometry';
  import Inkwell from './Inkwell.svelte';
  import { t } from './texts';
  import type { View } from './view';

  let { view, seats = [...view.inkwells.keys()] }: { view: View; seats?: number[] } = $props();
</script>

<ul class="bare" aria-label={t.reserve}>
  {#each seats as seat (seat)}
    {const left = $derived(INKWELLS - view.inkwells[seat].length)}
    <li>
      <svg viewBox="-45 -48 270 98" role="img" aria-label="{nameOf(view, seat)}, {left}">
        {#each { length: INKWELLS }, n (n)}
          <g transform="translate({n * 90})">
            {#if n < left}<Inkwell {seat} />{:else}<ellipse cy="30" rx="34" ry="12" />{/if}
          </g>
        {/each}
      </svg>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex: none;
    justify-content: center;
    gap: 0.8em;
  }
  li {
    width: 4.6em;
  }
  svg {
    display: block;
  }
  ellipse {
    fill: var(--cloth-deep);
  }
</style>
