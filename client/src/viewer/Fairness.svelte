<!-- @component The commitment, from the deal; the seed and the last hash, at the end. -->
<script lang="ts">
  import { texts } from '../i18n/texts';

  let { commitment, result }: { commitment: string; result: unknown } = $props();

  const t = texts(
    {
      how: 'Every shuffle comes from one secret seed. Its SHA-256 is shown from the deal, and the seed itself at the end, so it cannot be changed on the way.',
      commitment: 'Seal (SHA-256 of the seed)',
      seed: 'Seed',
      hash: 'Hash of all the moves',
    },
    {
      how: 'Tous les tirages viennent d’une graine secrète. Son SHA-256 est affiché dès la donne, et la graine elle-même à la fin : elle ne peut donc pas changer en route.',
      commitment: 'Sceau (SHA-256 de la graine)',
      seed: 'Graine',
      hash: 'Empreinte de tous les coups',
    },
  );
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
