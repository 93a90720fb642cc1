<!-- @component A silhouette from `figure:NAME`, as large as the text around it. -->
<script lang="ts">
  let { path }: { path: string } = $props();
</script>

<svg viewBox="0 0 512 512" aria-hidden="true"><path d={path} /></svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
    fill: currentColor;
    vertical-align: -0.125em;
  }
</style>
