<script lang="ts">
  import type { BacMove } from 'tablee-client';
  import CardBack from '../../ui/CardBack.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import { draft } from '../../ui/draft.svelte';
  import type { Act } from '../contract';
  import { offered, promptFor } from '../reading';
  import Buzzer from './Buzzer.svelte';
  import { reach } from './geometry';
  import Goal from './Goal.svelte';
  import Hand from './Hand.svelte';
  import Placing from './Placing.svelte';
  import Position from './Position.svelte';
  import Reason from './Reason.svelte';
  import Recap from './Recap.svelte';
  import Reserve from './Reserve.svelte';
  import { initial } from './spelling';
  import Spinner from './Spinner.svelte';
  import Subject from './Subject.svelte';
  import { hasWords, isRacing, wordRule } from './telling';
  import { t } from './texts';
  import Verdict from './Verdict.svelte';
  import type { View } from './view';
  import WordField from './WordField.svelte';
  import Words from './Words.svelte';

  let { view, act }: { view: View; act: Act } = $props();

  let card = $state<string | null>(null);
  let picked = $state<string | null>(null);

  // Not `step`: more sand, or a pause, must not wipe what is being typed.
  const moment = $derived(`${view.commitment} ${view.turn} ${view.phase}`);
  const word = draft(
    'word',
    () => view,
    () => moment,
  );
  $effect.pre(() => {
    void moment;
    card = picked = null;
  });

  const lang = $derived(String(view.room.options.lang));
  const hand = $derived(view.hand ?? []);
  const defending = $derived(view.phase === 'defend' && view.you === view.defender);
  const choosingExaminer = $derived(hand.some(({ id, kind }) => id === card && kind === 'examiner'));
  const judging = $derived(!!promptFor(view, 'judge'));
  const playable = $derived([...offered(view, 'play', 'card'), ...offered(view, 'defend', 'card')]);
  const buzzes = $derived(offered(view, 'buzz', 'letter'));
  const quiet = $derived(view.phase === 'choose' && !playable.length);
  const destinations = $derived([
    ...new Set(offered<BacMove>(view, 'move', 'move').map((move) => move.to)),
    ...offered(view, 'examiner', 'to'),
    ...offered(view, 'banish', 'to'),
  ]);
  const lit = $derived(wordRule(view)?.starts_with ?? (view.target ? [view.target] : destinations));
  const aimed = $derived(view.target ?? picked ?? initial(word.text));

  const defend = (word?: string) => act({ type: 'defend', ...(word && { word }), ...(card && { card }) });
</script>

{#snippet pass()}
  {#if promptFor(view, 'pass')}
    <button type="button" class="button quiet small" onclick={() => act({ type: 'pass' })}>{t.pass}</button>
  {/if}
{/snippet}

{#snippet giveUp()}
  {#if promptFor(view, 'give_up')}
    <button type="button" class="button quiet small" onclick={() => act({ type: 'give_up' })}>
      {t.giveUp(view.examiner)}
    </button>
  {/if}
{/snippet}

<div class="table">
  <div
    translate="no"
    class={[
      'board',
      { small: !!view.subject && !destinations.length, smaller: playable.length + buzzes.length > 0 },
    ]}
  >
    <Position {view} {lit} {aimed} onpick={destinations.length ? (letter) => (picked = letter) : undefined} />
  </div>

  <div class="desk">
    <div class="key" hidden={playable.length + buzzes.length > 0}>
      {#if view.you !== null && !view.result}<Reserve {view} seats={[view.you]} />{/if}
      <Goal players={reach(view)} />
    </div>
    {#if quiet}<Recap {view} />{/if}
    {#if playable.length}
      <Hand
        cards={hand.filter(({ id }) => playable.includes(id))}
        {lang}
        picked={card}
        onpick={(id) => (card = id)}
      />
    {/if}

    {#if promptFor(view, 'play')}
      <Confirm label={t.play} lastMoment ready={card !== null} onconfirm={() => act({ type: 'play', card })}>
        <p class="hint">{choosingExaminer ? t.examinerCard : t.pickCard}</p>
      </Confirm>
    {:else}
      <!-- The subject travels with the controls, so that both show above a phone's keyboard. -->
      <div class="tray">
        {#if view.subject && !destinations.length}
          {#key view.subject.id}<Subject text={view.subject.text} {lang} />{/key}
        {/if}
        {#each view.verdicts as verdict (verdict.seat)}<Reason
            {view}
            {verdict}
            word={view.answers[0]?.word}
          />{/each}
        <!-- Each word gets new buttons, so that a second tap does not judge the next one too. -->
        {#if judging}{#key view.answers[0].id}<Verdict {view} {act} answer={view.answers[0]} />{/key}{/if}
        {#if destinations.length}
          <Placing {view} {act} letter={view.target ?? picked} />
        {:else if view.phase === 'examiner' && view.spin}
          <div class="middle"><Spinner spin={view.spin} turn={view.turn} /></div>
        {:else if promptFor(view, 'draw')}
          <div class="middle">
            <CardBack count={view.pile} label={t.pile(view.pile)} />
            <button class="button primary" onclick={() => act({ type: 'draw' })}>{t.draw}</button>
          </div>
        {:else if buzzes.length}
          <Buzzer letters={buzzes} buzz={(letter) => act({ type: 'buzz', letter })} children={pass} />
        {:else if isRacing(view) && !view.spoken}
          <WordField
            {view}
            bind:word={word.text}
            send={(word) => act({ type: 'answer', word })}
            children={pass}
          />
        {:else if defending && view.spoken}
          <Confirm
            label={t.haveAWord}
            ready={!!(view.subject ?? card)}
            onconfirm={() => defend()}
            beside={giveUp}
          >
            <p class="hint">{view.subject || card ? t.thenSayIt : t.needsSubject}</p>
          </Confirm>
        {:else if defending}
          <WordField
            {view}
            bind:word={word.text}
            missing={view.subject || card ? undefined : t.needsSubject}
            send={defend}
            children={giveUp}
          />
        {/if}
      </div>
    {/if}
    <Words {view} queue={view.answers.slice(judging ? 1 : 0)} />

    {#if !quiet && !hasWords(view)}<Recap {view} />{/if}
    {#if hand.length && !playable.length && !view.result}
      <details>
        <summary>{t.hand} ({hand.length})</summary>
        <Hand cards={hand} {lang} />
      </details>
    {/if}
    {#if view.used.length && !view.room.options.repeats}
      <details>
        <summary>{t.usedWords(view.used.length)}</summary>
        <p {lang}>
          {#each view.used as used, n (n)}{n ? ', ' : ''}<bdi>{used}</bdi>{/each}
        </p>
      </details>
    {/if}
  </div>
</div>

<style>
  .table {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
  }
  /* On a phone the board gives up what room the cards or the word field need. */
  .board {
    width: min(100%, max(19rem, 100svh - 22rem));
    margin-inline: auto;
    padding: 0.25rem;
    transition: width 0.3s;
  }
  .board.small {
    width: min(100%, max(13rem, 100svh - 29.5rem));
  }
  .board.smaller {
    width: min(100%, max(12rem, 100svh - 33rem));
  }
  .desk {
    display: contents;
  }
  .key:not([hidden]) {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6rem;
    font-size: 0.9rem;
  }
  .tray {
    position: sticky;
    bottom: 0.25rem;
    z-index: 3;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
  }
  .tray:not(:has(*)) {
    display: none;
  }
  .middle {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1rem;
    font-size: 1.1rem;
  }
  .middle button {
    flex: 0 1 12rem;
  }
  summary {
    padding-block: 0.3rem;
    color: var(--soft);
    font-size: 0.9rem;
    font-weight: 400;
    cursor: pointer;
  }
  /* On a small phone held sideways it would cover the whole board. */
  @media (max-height: 28rem) and (min-width: 30rem) {
    .tray {
      position: static;
    }
  }
  @media (min-width: 44rem) {
    .table {
      display: grid;
      grid-template-columns: minmax(0, max(18rem, 100svh - 16rem)) minmax(21rem, 1fr);
      align-items: start;
      gap: 1.25rem;
    }
    .board,
    .board.small,
    .board.smaller {
      width: 100%;
    }
    .desk {
      display: flex;
      flex-direction: column;
      gap: 0.6rem;
    }
    .tray {
      position: static;
    }
  }
</style>
