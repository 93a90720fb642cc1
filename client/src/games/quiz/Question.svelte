<!-- @component The question's card, with the die that says what to look for. -->
<script lang="ts">
  import Die from './Die.svelte';
  import Rank from './Rank.svelte';
  import { t } from './texts';
  import type { Target } from './view';

  let { text, target, lang }: { text: string; target: Target; lang?: string } = $props();
</script>

<div class="paper question">
  <span class="die"><Die {target} thrown /></span>
  <div>
    <h2 class={{ long: text.length > 80 }} {lang}>{text}</h2>
    <p class="bad"><Rank {target} /> {t.find[target]}</p>
  </div>
</div>

<style>
  .question {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.8em;
    padding: 0.6em 0.8em;
  }
  .die {
    display: grid;
    font-size: 3em;
  }
  div {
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
</style>
