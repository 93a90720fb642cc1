<script lang="ts">
  import { texts } from '../i18n/language.svelte';
  import Rail from '../ui/Rail.svelte';
  import { explained } from './refusals';

  let { trouble }: { trouble: unknown } = $props();

  const t = texts('waiting');
</script>

<Rail />
<main class="stack">
  <h1>{t.title}</h1>
  <p role="status">{trouble ? `${explained(trouble)} ${t.retrying}` : ''}</p>
</main>

<style>
  main {
    padding: 25vh 1rem 1rem;
    text-align: center;
  }
  h1 {
    font-size: 1.4rem;
  }
</style>
