<script lang="ts">
  import { tick } from 'svelte';
  import { sendAtLastMoment } from '../../ui/last-moment.svelte';
  import Who from '../../ui/Who.svelte';
  import type { Act } from '../contract';
  import { promptFor } from '../reading';
  import { written } from './dates';
  import { Drag, headroom } from './drag.svelte';
  import Event from './Event.svelte';
  import Hand from './Hand.svelte';
  import Line from './Line.svelte';
  import OwnVerdict from './OwnVerdict.svelte';
  import { notice } from './telling';
  import { t } from './texts';
  import Verdict from './Verdict.svelte';
  import { cardLang, type View } from './view';

  let { view, act }: { view: View; act: Act } = $props();

  /** From this many cards on, the line is more than a flick of the thumb long. */
  const LONG = 12;
  const LANDMARKS = 5;
  /** With a longer title, which an uploaded deck may have, a hand that stayed on screen would hide the line. */
  const WORDY = 64;

  let line: HTMLElement;
  let tray: HTMLElement;
  let picked = $state<string | null>(null);
  let gap = $state<number | null>(null);
  let sending = $state(false);

  const drag = new Drag((id, into) => {
    picked = id;
    if (into !== null) gap = into;
  });

  const step = $derived(view.step);
  const open = $derived(!!promptFor(view, 'place'));
  const you = $derived(view.you !== null && !view.out.includes(view.you) ? view.you : null);
  const hand = $derived(you === null ? [] : view.hands[you]);
  const wordy = $derived(hand.some(({ text }) => text.length > WORDY));
  const card = $derived(hand.find(({ id }) => id === picked));
  const dragged = $derived(hand.find(({ id }) => id === drag.card));
  const others = $derived(
    [...view.hands.keys()].filter(
      (seat) => seat !== you && !view.out.includes(seat) && view.hands[seat].length,
    ),
  );
  const landmarks = $derived(
    Array.from({ length: LANDMARKS }, (_, n) => Math.round((n * (view.line.length - 1)) / (LANDMARKS - 1))),
  );
  /** Years alone would not tell the landmarks apart. */
  const fewYears = $derived(new Set(landmarks.map((index) => view.line[index].year)).size < LANDMARKS);

  $effect(() => {
    void step;
    picked = gap = null;
  });
  $effect(() => {
    void [step, open];
    return () => drag.cancel();
  });
  $effect(() => {
    void card;
    if (gap !== null) tick().then(uncover);
  });
  $effect(() => {
    if (open) tick().then(makeRoom);
  });

  /** The button that turns the card over must not be left off the screen, or under the tray. */
  function uncover() {
    const chosen = line?.querySelector('.laid');
    if (!chosen) return;
    chosen.scrollIntoView({ block: 'nearest' });
    const [laid, cover] = [chosen.getBoundingClientRect(), tray.getBoundingClientRect()];
    if (cover.left < laid.right && cover.top < laid.bottom) scrollBy(0, laid.bottom - cover.top + 16);
  }

  /** When the turn comes, what is above the line gives way to the part of it that the tray hides. */
  function makeRoom() {
    if (!line) return;
    const [box, cover] = [line.getBoundingClientRect(), tray.getBoundingClientRect()];
    if (cover.left < box.right)
      scrollBy(0, Math.max(0, Math.min(box.bottom - cover.top, box.top - headroom())));
  }

  function jump(index: number) {
    const radio = line.querySelector<HTMLElement>(`[data-gap="${index}"] input`);
    radio?.focus({ preventScroll: true });
    radio?.scrollIntoView({ block: 'center' });
  }

  sendAtLastMoment(() => open && !!card && gap !== null, place);

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void place();
  }

  async function place() {
    if (sending) return;
    sending = true;
    await act({ type: 'place', card: picked, gap }).finally(() => (sending = false));
  }

  /** An ancestor that is transformed or contained would carry a fixed element along with it. */
  function overAll(element: HTMLElement) {
    document.body.append(element);
    return () => element.remove();
  }
</script>

<div class={['table', { finished: view.result }]}>
  <div class={['tray wood', { wordy, stuck: !view.result && !wordy }]} bind:this={tray}>
    {#if notice(view)}<p class="notice">{notice(view)}</p>{/if}
    <OwnVerdict {view} />
    {#if open && card && view.line.length >= LONG}
      <div class="landmarks" role="group" aria-label={t.jump}>
        {#each landmarks as index (index)}
          <button type="button" class="button quiet small" onclick={() => jump(index)}>
            {written({ year: view.line[index].year, month: fewYears ? view.line[index].month : null })}
          </button>
        {/each}
      </div>
    {:else if view.last || !open}
      <Verdict {view} brief />
    {/if}
    {#if open}<p class="advice">{!card ? t.pickCard : gap === null ? t.pickGap : t.sure}</p>{/if}
    {#if you !== null && hand.length}
      <Hand
        {view}
        seat={you}
        picked={open ? (drag.card ?? picked) : null}
        onpick={open ? (id) => (picked = id) : undefined}
        onpress={(event, id) => drag.press(event, id, { line, tray })}
      />
    {:else if view.you !== null && you === null && !view.result}
      <p class="advice">{t.youAreOut}</p>
    {/if}
  </div>

  <div bind:this={line}>
    <Line {view} {open} bind:gap aimed={drag.gap}>
      {#if card}
        <form class="stack" {onsubmit}>
          <Event large {...card} lang={cardLang(view)} />
          <button class="button primary" aria-busy={sending}>{t.turnOver}</button>
        </form>
      {:else}
        <p class="mat">{t.whichCard}</p>
      {/if}
    </Line>
  </div>
</div>

{#if others.length}
  <section class="stack others">
    <h2>{view.you === null ? t.hands : t.others}</h2>
    {#each others as seat (seat)}
      <Who {view} {seat} />
      <Hand {view} {seat} />
    {/each}
  </section>
{/if}

<div hidden>
  {#if dragged}
    <div class="dragged" aria-hidden="true" style:left="{drag.x}px" style:top="{drag.y}px" {@attach overAll}>
      <Event {...dragged} />
    </div>
  {/if}
</div>

<style>
  .notice {
    padding: 0.2rem 0.4rem;
    border-radius: 0.4rem;
    color: var(--on-brass);
    background-color: var(--brass);
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
  }
  .table {
    display: flex;
    flex-direction: column-reverse;
    gap: 0.25rem;
  }
  /* The page goes back to its top when the match ends, so the deciding move comes first. */
  .finished {
    flex-direction: column;
  }
  .tray {
    z-index: 3;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    padding: 0.5rem;
    border-radius: var(--radius);
    box-shadow: var(--shadow-lifted);
    font-size: 0.8rem;
  }
  /* On a phone held sideways it would cover the whole line. */
  @media (min-height: 32rem) {
    .stuck {
      position: sticky;
      bottom: 0.25rem;
    }
  }
  .wordy {
    --columns: 2;
  }
  .advice {
    color: var(--brass);
    font-size: 0.9rem;
    font-weight: 600;
    line-height: 1.1;
    text-align: center;
  }
  .landmarks {
    display: flex;
    gap: 0.3rem;
  }
  .landmarks button {
    flex: 1 1 auto;
    padding-inline: 0.2rem;
    font-size: 0.85rem;
  }
  form {
    --gap: 0.5rem;
  }
  .others {
    --gap: 0.4rem;
    font-size: 0.8rem;
  }
  .dragged {
    position: fixed;
    z-index: 20;
    width: 14rem;
    font-size: 0.9rem;
    translate: -50% -115%;
    rotate: -3deg;
    pointer-events: none;
  }
  @media (min-width: 40rem) {
    .table {
      display: grid;
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
      align-items: start;
      gap: 1.5rem;
    }
    .tray {
      --columns: 2;
      position: sticky;
      top: 7rem;
      order: 1;
      padding: 0.75rem;
      font-size: 0.95rem;
    }
    .others {
      --columns: 6;
    }
  }
</style>
