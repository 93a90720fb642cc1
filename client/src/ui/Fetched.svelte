<!-- @component Shows a part of the app that few people need, and that is fetched only for them. -->
<script lang="ts" generics="Part">
  import type { Snippet } from 'svelte';
  import { texts } from '../i18n/language.svelte';

  let { part, children }: { part: Promise<Part>; children: Snippet<[Part]> } = $props();

  const t = texts('fetched');
</script>

{#await part then fetched}
  {@render children(fetched)}
{:catch}
  <p class="paper row" role="alert">
    {t.failed} <button class="button small" onclick={() => location.reload()}>{t.reload}</button>
  </p>
{/await}
