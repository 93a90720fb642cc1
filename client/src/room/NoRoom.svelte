<script lang="ts">
  import JoinByCode from '../home/JoinByCode.svelte';
  import { texts } from '../i18n/language.svelte';
  import { navigation } from '../navigation.svelte';
  import Rail from '../ui/Rail.svelte';

  let { code }: { code: string } = $props();

  const t = texts('noRoom');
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
