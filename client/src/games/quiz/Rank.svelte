<!-- @component Three rising bars, one of them filled: the smallest, the middle or the largest. -->
<script lang="ts">
  import { TARGETS, type Target } from './view';

  let { target }: { target: Target } = $props();
</script>

<svg viewBox="0 0 26 22" aria-hidden="true">
  {#each TARGETS as bar, n (bar)}
    <rect
      x={1 + 9 * n}
      y={14 - 6.5 * n}
      width="6"
      height={7 + 6.5 * n}
      rx="1"
      class={{ filled: bar === target }}
    />
  {/each}
</svg>

<style>
  svg {
    flex: none;
    width: 1.2em;
    height: 1em;
    fill: none;
    stroke: currentColor;
    vertical-align: -0.1em;
  }
  rect {
    opacity: 0.55;
  }
  .filled {
    opacity: 1;
    fill: currentColor;
  }
</style>
