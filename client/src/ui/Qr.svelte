<script lang="ts">
  import { encode } from 'uqr';

  let { link, label }: { link: string; label: string } = $props();

  const { data, size } = $derived(encode(link, { border: 3, ecc: 'M' }));
  const squares = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <path d={squares.join('')} />
</svg>

<style>
  /* Dark on light in both themes: not every camera reads the reverse. */
  svg {
    display: block;
    width: 100%;
    border-radius: 0.4rem;
    background-color: #fffdf6;
    fill: #1d160f;
  }
</style>
