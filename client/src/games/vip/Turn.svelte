<!-- @component Your hand and, in your turn, the choice: a card, a pass or an accusation, read over first. -->
<script lang="ts">
  import megaphone from 'figure:megaphone';
  import Confirm from '../../ui/Confirm.svelte';
  import Figure from '../../ui/Figure.svelte';
  import Glyph from '../../ui/Glyph.svelte';
  import type { Act } from '../contract';
  import { promptFor } from '../reading';
  import Hand from './Hand.svelte';
  import { t } from './texts';
  import type { View } from './view';

  type Choice = { type: 'play'; card: string } | { type: 'pass' } | { type: 'accuse' };

  let { view, act }: { view: View; act: Act } = $props();

  let pending = $state.raw<{ step: View['step']; choice: Choice }>();
  const mine = $derived(promptFor(view, 'play') !== undefined);
  const choice = $derived(mine && pending?.step === view.step ? pending.choice : undefined);
  const choose = (choice: Choice) => (pending = { step: view.step, choice });

  const [label, hint] = $derived.by(() => {
    if (choice?.type === 'pass') return [t.confirmPass, t.passHint];
    if (choice?.type === 'accuse') return [t.confirmAccuse, t.accuseHint];
    return [t.play, t.playHint];
  });
</script>

{#if mine}
  <div class="instead">
    <button
      type="button"
      class="button"
      aria-pressed={choice?.type === 'pass'}
      onclick={() => choose({ type: 'pass' })}
    >
      <Glyph name={choice?.type === 'pass' ? 'check' : 'right'} />
      {t.pass}
    </button>
    {#if promptFor(view, 'accuse')}
      <button
        type="button"
        class="button danger"
        aria-pressed={choice?.type === 'accuse'}
        onclick={() => choose({ type: 'accuse' })}
      >
        {#if choice?.type === 'accuse'}<Glyph name="check" />{:else}<Figure path={megaphone} />{/if}
        {t.accuse}
      </button>
    {/if}
  </div>
{/if}
<Hand
  {view}
  picked={choice?.type === 'play' ? choice.card : undefined}
  onpick={mine ? (card) => choose({ type: 'play', card }) : undefined}
/>
{#if choice}
  <Confirm {label} lastMoment onconfirm={() => act(choice)}>
    <p class="hint" aria-live="polite">{hint}</p>
  </Confirm>
{/if}

<style>
  .instead {
    display: flex;
    gap: 0.5rem;
    width: 100%;
    max-width: 26rem;
    margin-inline: auto;
  }
  button {
    flex: 1 1 auto;
  }
  [aria-pressed='true'] {
    box-shadow: 0 0 0 0.22em var(--brass);
  }
</style>
