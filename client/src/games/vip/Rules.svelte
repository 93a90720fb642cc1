<script lang="ts">
  import up from 'figure:thumb-up';
  import Figure from '../../ui/Figure.svelte';
  import RulesPage from '../../ui/RulesPage.svelte';
  import Doorway from './Doorway.svelte';
  import { t } from './texts';
</script>

<RulesPage goal={t.goal} steps={t.steps} notes={t.notes} alt={t.picture}>
  <div class="example serif">
    <div class="stack">
      {#each t.example as criterion (criterion)}<span class="paper">{criterion}</span>{/each}
    </div>
    <div>
      <Doorway named open={false} />
      <span class="name">Marie Curie <Figure path={up} /></span>
    </div>
  </div>
</RulesPage>

<style>
  .example {
    --gap: 0.25rem;
    display: grid;
    grid-template-columns: 4fr 3fr;
    align-items: center;
    gap: 0.6rem;
    max-width: 22rem;
    margin-inline: auto;
    font-size: 0.8rem;
  }
  .paper,
  .name {
    padding: 0.25rem 0.4rem;
    border-radius: 0.3rem;
  }
  .name {
    display: block;
    color: var(--on-brass);
    background-color: var(--brass);
    text-align: center;
  }
</style>
