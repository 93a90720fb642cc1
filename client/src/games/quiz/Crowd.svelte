<!-- @component The crowd's question: the same as the table's, with no stake. -->
<script lang="ts" module>
  import { cardLang, type Letter, type View } from './view';

  export const label = (view: View, letter: unknown) =>
    view.last ? `${letter} · ${view.last.question.items[letter as Letter]}` : undefined;
</script>

<script lang="ts">
  import type { CrowdProps } from '../contract';
  import Choices from './Choices.svelte';
  import Question from './Question.svelte';

  let { view, choice, answer }: CrowdProps<View> = $props();
</script>

{#if view.question && view.target}
  <Question text={view.question.text} target={view.target} lang={cardLang(view)} />
  <Choices
    upright
    items={view.question.items}
    lang={cardLang(view)}
    picked={choice as Letter | null}
    onpick={answer}
  />
{/if}
