<script lang="ts">
  import { texts } from '../i18n/texts';
  import Rail from '../ui/Rail.svelte';
  import { explained } from './refusals';

  let { trouble }: { trouble: unknown } = $props();

  const t = texts(
    { title: 'Laying the table…', retrying: 'This page keeps trying by itself.' },
    { title: 'On met la table…', retrying: 'Cette page réessaie toute seule.' },
  );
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
