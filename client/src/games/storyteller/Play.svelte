<script lang="ts">
  import type { StorytellerView } from 'tablee-client';
  import Confirm from '../../ui/Confirm.svelte';
  import { draft } from '../../ui/draft.svelte';
  import type { Act } from '../contract';
  import { offered, promptFor } from '../reading';
  import Board from './Board.svelte';
  import Clue from './Clue.svelte';
  import Reveal from './Reveal.svelte';
  import Spread from './Spread.svelte';
  import { t } from './texts';
  import TimedOut from './TimedOut.svelte';
  import Tray from './Tray.svelte';
  import { clueText } from './wording';

  let { view, act }: { view: StorytellerView; act: Act } = $props();

  const { phase, round, teller, last } = $derived(view);
  const lang = $derived(view.room.options.lang);
  const open = $derived(phase === 'reveal' || phase === 'over');
  const pictures = $derived(phase === 'vote' ? view.table : (view.hand ?? []));
  const caption = $derived(phase === 'tell' ? undefined : clueText(view, view.clue));

  const choices = $derived(offered(view, phase, phase === 'offer' ? 'cards' : 'card'));
  const wanted = $derived(promptFor(view, 'offer')?.fields.cards.count ?? 1);
  const longest = $derived(promptFor(view, 'tell')?.fields.clue?.text?.max);

  let picked: string[] = $derived((void [phase, round], []));
  // A clue that was too slow for the first round is worth keeping for one's own turn, but not once given.
  const clue = draft(
    'clue',
    () => view,
    () => view.commitment,
  );

  const chosen = $derived(pictures.filter(({ id }) => picked.includes(id)));
  const tooLong = $derived(longest !== undefined && [...clue.text.trim()].length > longest);
  const complete = $derived(chosen.length === wanted);

  function pick(id: string) {
    picked = picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id].slice(-wanted);
  }

  async function tell() {
    if (await act({ type: 'tell', card: picked[0], clue: longest ? clue.text : undefined })) clue.text = '';
  }

  const tag = (id: string) =>
    view.offered?.includes(id) ? t.yours : id === view.vote ? t.yourVote : undefined;
</script>

{#if open && last}
  <TimedOut {view} />
  <Reveal {view} {last} staged />
{:else if !pictures.length}
  <div class="board"><Board {view} /></div>
{:else}
  <TimedOut {view} />
  {#if phase !== 'tell' && teller !== null}<Clue {view} {teller} clue={view.clue} />{/if}
  {#if phase === 'tell' && last}
    <details>
      <summary>{t.lastRound}</summary>
      <Reveal {view} {last} staged={false} />
    </details>
  {/if}
  <Spread
    label={phase === 'vote' ? t.table : t.hand}
    {pictures}
    {lang}
    {choices}
    picked={view.vote ? [view.vote] : choices.length ? picked : []}
    onpick={pick}
    {tag}
    numbered={phase === 'vote'}
    {caption}
  />
{/if}

{#if promptFor(view, 'tell')}
  <Confirm
    label={t.tell}
    lastMoment
    ready={complete && !tooLong && (!longest || clue.text.trim() !== '')}
    onconfirm={tell}
  >
    <div class="telling">
      <Tray pictures={chosen}>
        {#if longest}
          <input
            class="field"
            aria-label={t.clue}
            aria-invalid={tooLong}
            placeholder={t.clueHint}
            autocomplete="off"
            enterkeyhint="send"
            bind:value={clue.text}
          />
        {:else}
          <p>{t.perform[view.clue_kind]}</p>
        {/if}
      </Tray>
      {#if tooLong && longest}
        <p class="bad" role="alert">{t.clueLong(longest)}</p>
      {:else if !complete && clue.text}
        <p class="hint">{t.pickFirst}</p>
      {/if}
    </div>
  </Confirm>
{:else if choices.length}
  <Confirm
    label={phase === 'offer' ? t.offer : t.vote}
    ready={complete}
    sealed={complete}
    onconfirm={() =>
      act(phase === 'offer' ? { type: 'offer', cards: picked } : { type: 'vote', card: picked[0] })}
  >
    <Tray pictures={chosen}><p class="reminder serif">{caption}</p></Tray>
    {#if !complete}<p class="hint">{t.pickMore(wanted - chosen.length)}</p>{/if}
  </Confirm>
{/if}

<style>
  .board {
    container-type: inline-size;
  }
  summary {
    padding-block: 0.2rem;
  }
  details[open] summary {
    margin-bottom: 0.5rem;
  }
  .reminder {
    max-height: 2.4em;
    overflow: hidden;
    font-size: 0.9rem;
  }
  /* The clue needs a line to itself on a phone. */
  :global(form > div):has(> .telling) {
    flex-basis: 16rem;
  }
</style>
