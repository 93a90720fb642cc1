<!-- @component A small photo, from this device or from the server. -->
<script lang="ts">
  import { served } from '../navigation.svelte';
  import Glyph from '../ui/Glyph.svelte';

  let { source }: { source: Blob | string | undefined } = $props();

  let address = $state<string>();
  $effect(() => {
    if (!(source instanceof Blob)) return void (address = source && served(source));
    const made = (address = URL.createObjectURL(source));
    return () => URL.revokeObjectURL(made);
  });
</script>

<!-- Most browsers cannot show a HEIC photo until the server has converted it. -->
<span>
  {#if address}
    <img src={address} alt="" onerror={() => (address = undefined)} />
  {:else}
    <Glyph name="photo" />
  {/if}
</span>

<style>
  span,
  img {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--size, 2.75rem);
    height: var(--size, 2.75rem);
    border-radius: 0.4rem;
    background-color: var(--well);
    object-fit: cover;
  }
</style>
