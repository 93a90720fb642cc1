<!-- @component A small picture, as tall as `--thumbnail`. -->
<script lang="ts">
  import type { Picture } from 'tablee-client';
  import { served } from '../navigation.svelte';

  let { picture }: { picture: Picture } = $props();
</script>

<img src={served(picture.image)} alt={picture.alt ?? ''} />

<style>
  img {
    flex: none;
    height: var(--thumbnail, 4.5em);
    aspect-ratio: 2 / 3;
    border-radius: 0.2em;
    object-fit: contain;
    background-color: #221c2b;
    vertical-align: middle;
  }
</style>
