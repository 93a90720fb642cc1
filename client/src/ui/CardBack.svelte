<!-- @component A card face down, 2em by 3em, with a number on it when it stands for a pile. -->
<script lang="ts">
  let { count, label }: { count?: number; label?: string } = $props();
</script>

<span class="back" role={label ? 'img' : undefined} aria-label={label} title={label}>
  {#if count !== undefined}<b>{count}</b>{/if}
</span>

<style>
  .back {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 2em;
    height: 3em;
    border: 0.12em solid #fbf4e2;
    border-radius: 0.22em;
    background-color: #8c2a22;
    background-image:
      repeating-linear-gradient(55deg, #f5c65d55 0 0.03em, #0000 0.03em 0.28em),
      repeating-linear-gradient(-55deg, #f5c65d55 0 0.03em, #0000 0.03em 0.28em);
    box-shadow: var(--shadow);
    vertical-align: middle;
  }
  b {
    padding: 0 0.2em;
    border-radius: 0.5em;
    color: #2b2118;
    background-color: #fbf4e2;
    font-size: 0.85em;
    white-space: nowrap;
  }
</style>
