<script lang="ts">
  import { loadDecksPage } from './decks/load';
  import { preferences } from './device/preferences.svelte';
  import Home from './home/Home.svelte';
  import { language } from './i18n/language.svelte';
  import { navigation } from './navigation.svelte';
  import RoomPage from './room/RoomPage.svelte';
  import Fetched from './ui/Fetched.svelte';
  import { notice } from './ui/notice.svelte';
  import Notice from './ui/Notice.svelte';

  const route = $derived(navigation.route);
  const decks = $derived(navigation.decks);

  $effect(() => {
    const root = document.documentElement;
    root.lang = language.current;
    root.dataset.theme = preferences.dark ? 'dark' : 'light';
    root.classList.toggle('shared', route?.shared ?? false);
  });
</script>

<svelte:window onpopstate={navigation.moved} />

{#key route ?? decks}
  {#if route}
    <RoomPage {route} />
  {:else if decks}
    <Fetched part={loadDecksPage()}>
      {#snippet children(DecksPage)}<DecksPage route={decks} />{/snippet}
    </Fetched>
  {:else}
    <Home />
  {/if}
{/key}
{#if !notice.sheets}<Notice />{/if}
