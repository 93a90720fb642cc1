<script lang="ts">
  import PaperCard from '../../ui/PaperCard.svelte';
  import RulesPage from '../../ui/RulesPage.svelte';
  import { t } from './texts';
</script>

<RulesPage goal={t.goal} steps={t.steps} alt={t.alt}>
  <div>
    {#each ['A', 'B', 'C'] as letter (letter)}<PaperCard selected={letter === 'B'}>{letter}</PaperCard>{/each}
  </div>
</RulesPage>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, 4rem);
    justify-content: center;
    gap: 0.75rem;
    padding-top: 0.5rem;
  }
</style>
