<script lang="ts">
  import type { RoomView } from 'tablee-client';
  import type { Act } from '../contract';
  import Board from './Board.svelte';
  import PromptForm from './PromptForm.svelte';

  let { view, act }: { view: RoomView; act: Act } = $props();

  const prompts = $derived(
    view.phase === 'reveal' ? view.prompts.filter((p) => p.action !== 'next') : view.prompts,
  );
</script>

<!-- A form starts afresh when what it offers changes, and only then. -->
{#each prompts as prompt (JSON.stringify([view.step, prompt]))}<PromptForm {prompt} {act} />{/each}
<Board {view} />
