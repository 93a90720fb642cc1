<!-- @component A picture with its white edge. An uploaded one may have any shape, and is never cropped. -->
<script lang="ts">
  import type { Picture } from 'tablee-client';
  import { served } from '../../navigation.svelte';

  let { picture, lang }: { picture: Pick<Picture, 'image' | 'alt'>; lang?: unknown } = $props();
</script>

<img src={served(picture.image)} alt={picture.alt} lang={lang ? String(lang) : undefined} draggable="false" />

<style>
  img {
    display: block;
    width: 100%;
    aspect-ratio: 2 / 3;
    border: var(--edge, 0.22rem) solid #fbf4e2;
    border-radius: calc(var(--edge, 0.22rem) * 2.6);
    object-fit: contain;
    background-color: #221c2b;
    box-shadow: var(--shadow);
  }
</style>
