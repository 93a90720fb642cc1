<!-- @component Fetches a game's screens. Should they fail, the match goes on with the plain ones. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { screensOf, type Screens } from '../games/catalogue.svelte';
  import plain from '../games/plain';
  import { texts } from '../i18n/texts';

  let { game, children }: { game: string; children: Snippet<[Screens]> } = $props();

  const t = texts(
    { failed: 'This game’s own screen could not be shown, so here is a plain one.', reload: 'Reload' },
    { failed: 'L’écran de ce jeu n’a pas pu s’afficher : en voici un plus simple.', reload: 'Recharger' },
  );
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
