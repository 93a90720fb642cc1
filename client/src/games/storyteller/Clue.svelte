<script lang="ts">
  import type { StorytellerView } from 'tablee-client';
  import Pawn from '../../ui/Pawn.svelte';
  import { nameOf } from '../reading';
  import { t } from './texts';
  import { clueText } from './wording';

  let { view, teller, clue }: { view: StorytellerView; teller: number; clue: string | null } = $props();
</script>

<figure class="paper">
  <blockquote class={['serif', { long: (clue?.length ?? 0) > 45 }]}>{clueText(view, clue)}</blockquote>
  <figcaption><Pawn seat={teller} size="1.5em" /> {t.clueOf(nameOf(view, teller))}</figcaption>
</figure>

<style>
  figure {
    padding: 0.6em 0.9em;
    outline: 0.07em solid var(--line);
    outline-offset: -0.3em;
    text-align: center;
  }
  blockquote {
    margin: 0.1em 0 0.2em;
    overflow: hidden;
    font-size: 1.5em;
  }
  .long {
    font-size: 1.1em;
  }
  figcaption {
    color: var(--soft);
    font-size: 0.8em;
  }
</style>
