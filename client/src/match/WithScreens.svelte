<!-- @component Fetches a game's screens. Should they fail, the match goes on with the plain ones. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { screensOf, type Screens } from '../games/catalogue.svelte';
  import plain from '../games/plain';
  import { texts } from '../i18n/language.svelte';

  let { game, children }: { game: string; children: Snippet<[Screens]> } = $props();

  const t = texts('withScreens');
  const loading = $derived(screensOf(game));
</script>

{#snippet fallback()}
  <p class="paper row">
    {t.failed} <button class="button small" onclick={() => location.reload()}>{t.reload}</button>
  </p>
  {@render children(plain)}
{/snippet}

{#await loading then screens}
  <svelte:boundary onerror={(error) => console.error(error)} failed={fallback}>
    {@render children(screens)}
  </svelte:boundary>
{:catch}
  {@render fallback()}
{/await}
