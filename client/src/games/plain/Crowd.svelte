<!-- @component Any question for the crowd, drawn from its prompt. -->
<script lang="ts">
  import type { Kind, RoomView } from 'tablee-client';
  import Answers from '../../crowd/Answers.svelte';
  import type { CrowdProps } from '../contract';
  import Facts from './Facts.svelte';
  import { inWords, spaced } from './words';

  let { view, choice, answer }: CrowdProps<RoomView> = $props();

  // The prompt goes once it is answered. After a reload, only the answer is known.
  let asked = $state.raw<[string, Kind]>();
  $effect.pre(() => void (view.prompts.length && ([asked] = Object.entries(view.prompts[0].fields))));
  const values = $derived(asked?.[1].one_of ?? (choice === null ? [] : [choice]));
</script>

{#if view.crowd?.card}<p class="paper serif">{inWords(view.crowd.card)}</p>{/if}
{#if asked}<h2>{spaced(asked[0])}</h2>{/if}
<Answers {values} {choice} {answer}>
  {#snippet children(value, place)}{asked?.[1].labels?.[place] ?? inWords(value)}{/snippet}
</Answers>
<Facts {view} />
