<script lang="ts">
  import Pawn from '../../ui/Pawn.svelte';
  import RulesPage from '../../ui/RulesPage.svelte';
  import Face from './Face.svelte';
  import { t } from './texts';

  const EXAMPLE = [
    { scene: 'suitcase-sea', voters: [2, 3], real: false, points: 2 },
    { scene: 'moon-balloon', voters: [1], real: true, points: 3 },
    { scene: 'snail-light', voters: [], real: false, points: 0 },
  ];
</script>

<RulesPage goal={t.goal} steps={t.steps} notes={t.notes} alt={t.exampleAlt}>
  <p class="serif">{t.quoted(t.example)}</p>
  <div class="cards">
    {#each EXAMPLE as { scene, voters, real, points } (scene)}
      <div class={{ real }}>
        <Face picture={{ image: `/pictures/${scene}.svg`, alt: '' }} />
        <span class="votes">
          {#each voters as seat (seat)}<Pawn {seat} />{/each}
        </span>
        <b>{real ? t.teller : t.decoy} +{points}</b>
      </div>
    {/each}
  </div>
</RulesPage>

<style>
  p {
    margin-bottom: 0.4rem;
    text-align: center;
  }
  .cards {
    --edge: 0.15rem;
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 5.4rem));
    justify-content: center;
    gap: 0.6rem;
    font-size: 0.68rem;
    text-align: center;
  }
  .cards div {
    position: relative;
  }
  .votes {
    position: absolute;
    inset: 0.3rem 0 auto;
    font-size: 1rem;
  }
  b {
    white-space: nowrap;
  }
  .real b {
    color: #ffe2a0;
  }
</style>
