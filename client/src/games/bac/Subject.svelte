<!-- @component The subject card that lies on the table. -->
<script lang="ts">
  import PaperCard from '../../ui/PaperCard.svelte';
  import { t } from './texts';

  let { text, lang }: { text: string; lang?: string } = $props();
</script>

<div>
  <PaperCard band="var(--blue)">
    <p><span class="sr-only">{t.subject}</span> <span {lang} data-subject>{text}</span></p>
  </PaperCard>
</div>

<style>
  div {
    --card-height: var(--subject-height, 0);
    font-size: 1.2em;
    animation: laid 0.35s ease-out;
  }
  @keyframes laid {
    from {
      opacity: 0;
      transform: translateY(-0.6em) rotate(-3deg) scale(1.05);
    }
  }
</style>
