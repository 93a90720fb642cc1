<!-- @component A figure that suits a card's text, on a tinted ground. It is `--vignette` wide and high. -->
<script lang="ts">
  import { served } from '../../navigation.svelte';
  import { figureFor } from './choose';
  import { fileOf } from './table';

  let { text }: { text: string } = $props();

  const HUES = [8, 28, 95, 165, 205, 250, 325];
  const figure = $derived(figureFor(text));
  const hue = $derived(HUES[[...text].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % HUES.length]);
</script>

<span class="vignette" style:--hue={hue} style:--figure="url('{served(fileOf(figure))}')"></span>

<style>
  .vignette {
    position: relative;
    display: block;
    flex: none;
    width: var(--vignette, 2.3em);
    height: var(--vignette, 2.3em);
    border-radius: 0.35em;
    background-color: hsl(var(--hue), 42%, 80%);
  }
  /* The file is a mask, so that one file serves in every tint. */
  .vignette::after {
    content: '';
    position: absolute;
    inset: 9%;
    background-color: hsl(var(--hue), 48%, 27%);
    -webkit-mask: var(--figure) center / contain no-repeat;
    mask: var(--figure) center / contain no-repeat;
  }
</style>
