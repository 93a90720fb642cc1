<script lang="ts">
  import JoinByCode from '../home/JoinByCode.svelte';
  import { texts } from '../i18n/texts';
  import { navigation } from '../navigation.svelte';
  import Rail from '../ui/Rail.svelte';

  let { code }: { code: string } = $props();

  const t = texts(
    {
      title: (code: string) => `There is no room ${code}`,
      why: 'The code may be mistyped, or the room has expired: one lasts for a day after its last use.',
      fresh: 'Open a new room',
    },
    {
      title: (code) => `Il n’y a pas de table ${code}`,
      why: 'Le code est peut-être mal saisi, ou la table a expiré : elle dure un jour après sa dernière utilisation.',
      fresh: 'Ouvrir une nouvelle table',
    },
  );
</script>

<svelte:head><title>{t.title(code)} · Tablée</title></svelte:head>

<Rail />
<main class="paper stack">
  <h1>{t.title(code)}</h1>
  <p>{t.why}</p>
  <JoinByCode />
  <button class="button" onclick={() => navigation.go('')}>{t.fresh}</button>
</main>

<style>
  main {
    width: min(26rem, 100% - 1.5rem);
    margin: 8vh auto 1rem;
  }
  h1 {
    font-size: 1.5rem;
  }
</style>
