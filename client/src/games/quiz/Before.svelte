<!-- @component The last round in a sentence: all there is to see of it when the host has switched `reveal` off. -->
<script lang="ts">
  import { outcome, rankName } from './telling';
  import { t } from './texts';
  import { cardLang, type View } from './view';

  let { view }: { view: View } = $props();
</script>

{#if view.last}
  <p>
    <b>{t.before}</b> · <span lang={cardLang(view)}>{view.last.question.text}</span> · {rankName(
      view.last.question.text,
      view.last.target,
    )}.
    {outcome(view)}
  </p>
{/if}

<style>
  p {
    color: var(--soft);
    font-size: 0.9em;
    text-align: center;
  }
</style>
