<!-- @component The commitment, from the deal; the seed and the last hash, at the end. -->
<script lang="ts">
  import { texts } from '../i18n/language.svelte';

  let { commitment, result }: { commitment: string; result: unknown } = $props();

  const t = texts('fairness');
  const { seed, hash } = $derived((result ?? {}) as { seed?: string; hash?: string });
</script>

<p>{t.how}</p>
<dl>
  {#each [[t.commitment, commitment], [t.seed, seed], [t.hash, hash]] as [name, value] (name)}
    {#if value}<dt>{name}</dt>
      <dd><code>{value}</code></dd>{/if}
  {/each}
</dl>

<style>
  dt {
    margin-top: 0.4rem;
    font-weight: 600;
  }
  code {
    font-size: 0.8rem;
    user-select: all;
  }
</style>
