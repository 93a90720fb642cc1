<!-- @component The question's card, with the die that says what to look for. -->
<script lang="ts">
  import Vignette from '../vignette/Vignette.svelte';
  import Die from './Die.svelte';
  import Rank from './Rank.svelte';
  import { toFind } from './telling';
  import type { Target } from './view';

  let { text, target, lang }: { text: string; target: Target; lang?: string } = $props();
</script>

<div class="paper question">
  <Vignette {text} />
  <div>
    <h2 class={{ long: text.length > 80 }} {lang}>{text}</h2>
    <p class="bad"><Rank {target} /> {toFind(text, target)}</p>
  </div>
  <span class="die"><Die {target} thrown /></span>
</div>

<style>
  .question {
    position: relative;
    --vignette: var(--question-figure, 3.2em);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6em;
    padding: 0.6em;
  }
  .die {
    display: grid;
    font-size: calc(0.7 * var(--vignette));
  }
  .question > div {
    flex: 1;
    min-width: 0;
  }
  h2 {
    font-size: 1.15em;
  }
  .long {
    font-size: 0.9em;
  }
  p {
    font-size: 1.05em;
    font-weight: 700;
  }
  /* A phone has no width to spare, so the die lies on the vignette's corner. */
  @media (max-width: 30rem) {
    .die {
      position: absolute;
      top: 50%;
      left: 1.6em;
      font-size: 1.7em;
    }
    .question {
      gap: 1em;
    }
  }
</style>
