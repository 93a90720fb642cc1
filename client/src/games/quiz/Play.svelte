<script lang="ts">
  import Confirm from '../../ui/Confirm.svelte';
  import Glyph from '../../ui/Glyph.svelte';
  import type { Act } from '../contract';
  import { nameOf, promptFor } from '../reading';
  import Before from './Before.svelte';
  import Choices from './Choices.svelte';
  import Opened from './Opened.svelte';
  import Question from './Question.svelte';
  import Sides from './Sides.svelte';
  import { asked, yourFate } from './telling';
  import { t } from './texts';
  import Throw from './Throw.svelte';
  import Token from './Token.svelte';
  import Tokens from './Tokens.svelte';
  import { cardLang, JUDGED, opened, sideOf, type Letter, type View } from './view';

  let { view, act }: { view: View; act: Act } = $props();

  let rack = $state<HTMLElement>();
  let answer = $state<Letter | null>(null);
  let stake = $state<number | null>(null);
  const step = $derived(view.step);
  $effect(() => {
    void step;
    answer = stake = null;
  });

  const side = $derived(sideOf(view, view.you));
  const seats = $derived(side === null ? [] : view.sides[side]);
  const partner = $derived(seats.find((seat) => seat !== view.you));
  const betting = $derived(!!promptFor(view, 'bet'));
  const bet = $derived(betting ? { answer, stake } : view.bet);
  const last = $derived(opened(view) ? view.last : null);

  /** On a short screen the tokens start under the confirmation tray. */
  function pick(letter: Letter) {
    answer = letter;
    rack?.scrollIntoView({ block: 'nearest' });
  }
</script>

<div class="stack play">
  <p class="sr-only" aria-live="polite">{asked(view)}</p>

  {#if view.question && view.target}
    <Question text={view.question.text} target={view.target} lang={cardLang(view)} />
    {#if last}
      <Opened {view} {last} />
    {:else}
      <Choices
        upright
        items={view.question.items}
        lang={cardLang(view)}
        picked={bet?.answer}
        onpick={betting ? pick : undefined}
      >
        {#snippet laid(letter)}
          {#if bet?.stake && bet.answer === letter}
            <span class="beat staked">
              <Token seat={seats[0]} face={bet.stake} label={t.stake(bet.stake)} />
            </span>
          {/if}
        {/snippet}
      </Choices>
    {/if}
  {:else}
    <Throw onthrow={promptFor(view, 'roll') && (() => act({ type: 'roll' }))} />
  {/if}

  {#if side !== null}
    {#key last?.round}
      <div class={['stack', { beat: last }]} style:--beat={JUDGED} bind:this={rack}>
        {#if last && yourFate(view)}
          {const won = $derived(last.answers[side] === last.answer)}
          <p class={['fate', won ? 'good' : 'bad']}>
            <Glyph name={won ? 'check' : 'cross'} />
            {yourFate(view)}
          </p>
        {/if}
        {#if view.phase !== 'roll' && view.bet && view.bettor === partner}
          <p class="bettor" role="status">
            {t.partnerBet(nameOf(view, partner), t.wager(view.bet.stake, view.bet.answer))}
          </p>
        {:else if view.phase === 'bet' && side === view.reader}
          <p>{t.readAloud}</p>
        {/if}
        {#if !view.result}
          <Tokens {view} picked={stake} onpick={betting ? (token) => (stake = token) : undefined} />
        {/if}
      </div>
    {/key}
  {/if}

  {#if partner !== undefined && !last}<p class="hint">{t.partner(nameOf(view, partner))}</p>{/if}
  {#if !betting}<div class="sides"><Sides {view} /></div>{/if}
  {#if !last && (view.phase === 'roll' || view.room.options.reveal === 0)}<Before {view} />{/if}
</div>

{#if betting}
  <Confirm
    label={t.seal}
    ready={!!answer && !!stake}
    sealed
    onconfirm={() => act({ type: 'bet', answer, stake })}
  >
    <b aria-live="polite">{!answer ? t.needAnswer : !stake ? t.needStake : t.wager(stake, answer)}</b>
  </Confirm>
{/if}

<style>
  .play {
    --gap: 0.7rem;
    container-type: inline-size;
  }
  p {
    text-align: center;
  }
  .bettor,
  .fate {
    font-size: 1.1rem;
    font-weight: 700;
  }
  .staked {
    display: grid;
    font-size: 0.95em;
  }
  .sides {
    font-size: 0.85rem;
  }
</style>
