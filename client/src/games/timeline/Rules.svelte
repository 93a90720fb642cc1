<script lang="ts">
  import RulesPage from '../../ui/RulesPage.svelte';
  import Event from './Event.svelte';
  import { t } from './texts';
</script>

<RulesPage goal={t.goal} steps={t.steps} notes={t.notes} alt={t.picture}>
  <div class="line">
    <div><Event upright text={t.examples[0]} year={1789} /></div>
    <div class="held"><Event upright text={t.examples[1]} /></div>
    <div><Event upright text={t.examples[2]} year={1969} /></div>
  </div>
</RulesPage>

<style>
  .line {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 6.5rem));
    justify-content: center;
    gap: 0.9rem;
    padding-top: 0.6rem;
    background: linear-gradient(var(--brass) 0 0) 0 1.35rem / 100% 0.2rem no-repeat;
    font-size: 0.8rem;
  }
  .held {
    translate: 0 -0.6rem;
    rotate: 4deg;
  }
</style>
