<script lang="ts">
  import RulesPage from '../../ui/RulesPage.svelte';
  import Letters from './Letters.svelte';
  import Subject from './Subject.svelte';
  import { t } from './texts';
</script>

<RulesPage goal={t.rulesGoal} steps={t.rulesSteps} notes={t.rulesNotes} alt={t.rulesAlt}>
  <div class="example">
    <Letters
      inkwells={[
        ['P', 'L', 'C'],
        ['J', 'Q'],
      ]}
      examiner="S"
      lit={['R']}
      aimed="R"
    />
    <div class="stack">
      <Subject text={t.rulesSubject} />
      <p class="serif">{t.quoted(t.rulesWord)}<br />C → R</p>
    </div>
  </div>
</RulesPage>

<style>
  .example {
    display: grid;
    grid-template-columns: minmax(0, 10rem) minmax(6.5rem, 9rem);
    align-items: center;
    justify-content: center;
    gap: 0.75rem;
    font-size: 0.85rem;
    text-align: center;
  }
  p {
    font-size: 1rem;
  }
</style>
