<!-- @component The crowd's question: which picture is the storyteller's? -->
<script lang="ts" module>
  import type { StorytellerView } from 'tablee-client';
  import { nameOf } from '../reading';
  import { t } from './texts';

  export const headline = (view: StorytellerView) => t.youVote(nameOf(view, view.teller));
</script>

<script lang="ts">
  import type { CrowdProps } from '../contract';
  import Clue from './Clue.svelte';
  import Spread from './Spread.svelte';
  import { clueText } from './wording';

  let { view, choice, answer }: CrowdProps<StorytellerView> = $props();
</script>

{#if view.teller !== null}<Clue {view} teller={view.teller} clue={view.clue} />{/if}
<Spread
  label={t.table}
  pictures={view.table}
  lang={view.room.options.lang}
  choices={answer ? view.table.map(({ id }) => id) : []}
  picked={typeof choice === 'string' ? [choice] : []}
  onpick={answer}
  tag={(id) => (id === choice ? t.yourVote : undefined)}
  numbered
  caption={clueText(view, view.clue)}
/>
