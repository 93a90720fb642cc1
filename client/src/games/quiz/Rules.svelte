<script lang="ts">
  import RulesPage from '../../ui/RulesPage.svelte';
  import Choices from './Choices.svelte';
  import Die from './Die.svelte';
  import { t } from './texts';
  import Token from './Token.svelte';
</script>

<RulesPage goal={t.goal} steps={t.steps} notes={t.notes} alt={t.picture}>
  <div class="example">
    <div class="asked">
      <span><Die target="largest" /></span>
      <p class="serif">{t.example.text}</p>
      <b>{t.find.largest}</b>
    </div>
    <div class="things">
      <Choices items={t.example.items} picked="B">
        {#snippet laid(letter)}
          {#if letter === 'B'}<Token seat={0} face={5} />{/if}
        {/snippet}
      </Choices>
    </div>
  </div>
</RulesPage>

<style>
  .example {
    display: grid;
    grid-template-columns: 1fr 1.15fr;
    align-items: center;
    gap: 0.75rem;
    font-size: 0.85rem;
  }
  .asked {
    display: grid;
    justify-items: center;
    gap: 0.25rem;
    text-align: center;
  }
  span {
    display: grid;
    font-size: 2.5rem;
  }
  .things {
    font-size: 0.72rem;
  }
</style>
