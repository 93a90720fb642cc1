<!-- @component The table's wooden edge, along the top of every page. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { navigation, root, served } from '../navigation.svelte';

  let { children }: { children?: Snippet } = $props();

  // While a room's code is hidden, this very page has the home page's address.
  function goHome(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigation.go('');
  }
</script>

<header class="wood">
  <a class="serif" translate="no" href={root} onclick={goHome}>
    <img src={served('icon.svg')} alt="" /><span>Tablée</span>
  </a>
  {@render children?.()}
</header>

<style>
  header {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.25rem;
    min-height: 3.1rem;
    padding: 0 0.35rem 0 0.75rem;
    border-bottom: 0.13rem solid var(--brass-edge);
    box-shadow: 0 0.2rem 0.6rem #0007;
  }
  a {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.4rem;
    min-height: 2.75rem;
    margin-right: auto;
    font-size: 1.3rem;
    text-decoration: none;
  }
  img {
    width: 1.8rem;
    height: 1.8rem;
  }
  header > :global(.button) {
    flex: none;
    min-width: 2.75rem;
    padding-inline: 0.5rem;
    border: 0;
  }
</style>
