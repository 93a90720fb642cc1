<!-- @component The crowd's question: who will move in this turn? -->
<script lang="ts" module>
  import { nameOf } from '../reading';
  import { t } from './texts';
  import type { View } from './view';

  export const headline = () => t.whoWillMove;
  export const label = (view: View, seat: unknown) => nameOf(view, seat as number);
</script>

<script lang="ts">
  import Answers from '../../crowd/Answers.svelte';
  import Who from '../../ui/Who.svelte';
  import type { CrowdProps } from '../contract';
  import Position from './Position.svelte';
  import Subject from './Subject.svelte';

  let { view, choice, answer }: CrowdProps<View> = $props();
</script>

{#if view.subject}<Subject text={view.subject.text} lang={String(view.room.options.lang)} />{/if}
<Answers values={[...view.players.keys()]} {choice} {answer}>
  {#snippet children(seat)}<Who {view} {seat} />{/snippet}
</Answers>
<div><Position {view} /></div>

<style>
  div {
    width: min(24rem, 100%);
    margin-inline: auto;
  }
</style>
