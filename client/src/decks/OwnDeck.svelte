<!-- @component The host brings their own cards, sees what was read, and chooses how to play with them. -->
<script lang="ts">
  import { onDestroy, tick } from 'svelte';
  import type { DeckRead, DeckSummary, GameInfo, Problem, RoomView } from 'tablee-client';
  import Bring from './Bring.svelte';
  import { cause } from './causes';
  import Chosen from './Chosen.svelte';
  import { isZip, zipped } from './photos';
  import Read from './Read.svelte';
  import { recentDecks, withDeck, withoutDeck } from './recent';
  import { Declined, declined, describe, upload } from './requests';
  import { t } from './texts';

  interface Props {
    game: GameInfo;
    view: RoomView;
    configure: (options: Record<string, unknown>) => Promise<boolean>;
  }
  let { game, view, configure }: Props = $props();

  let known = $state.raw(recentDecks());
  let read = $state.raw<DeckRead | null>(null);
  let problem = $state.raw<Problem | null>(null);
  let work = $state.raw<{ stage: 'preparing' | 'sending' | 'reading'; share?: number } | null>(null);
  let taken = $state(0);
  let top = $state<HTMLElement>();
  let stop = new AbortController();

  const decks = $derived(known.filter((deck) => deck.game === game.id));
  const deck = $derived(decks.find(({ room }) => room === view.room.code));

  onDestroy(() => stop.abort());

  async function attempt(task: (signal: AbortSignal) => Promise<[DeckSummary, string]>) {
    stop.abort();
    const { signal } = (stop = new AbortController());
    problem = null;
    work = { stage: 'reading' };
    try {
      const [{ id, game: made, count, seats }, name] = await task(signal);
      if (signal.aborted) return;
      if (made !== game.id) throw declined('other_game');
      // Remembered before it is chosen: the id is not lost if the room refuses it.
      known = withDeck({ id, game: made, count, seats, name, room: null });
      if (!(await configure({ deck: id, mix: seats < Math.max(1, view.players.length) }))) return;
      known = withDeck({ id, game: made, count, seats, name, room: view.room.code });
      taken += 1;
    } catch (error) {
      if (signal.aborted) return;
      problem = (error instanceof Declined ? error : declined('unreadable')).problem;
    } finally {
      if (signal === stop.signal) work = null;
    }
    await tick();
    top?.closest('details')?.setAttribute('open', '');
    top?.focus();
    top?.scrollIntoView({ block: 'start' });
  }

  async function send(body: Blob, signal: AbortSignal): Promise<DeckRead> {
    const onprogress = (share: number) =>
      (work = share < 1 ? { stage: 'sending', share } : { stage: 'reading' });
    return (read = await upload(game.id, body, { signal, onprogress }));
  }

  const onfiles = (coming: Promise<File[]>) =>
    attempt(async (signal) => {
      const files = await coming;
      const [file] = files;
      if (!file) throw declined('unreadable');
      if (files.length === 1 && (game.columns.length || isZip(file)))
        return [await send(file, signal), file.name];
      if (game.columns.length) throw declined('one_file');
      const album = await zipped(files, signal, (share) => (work = { stage: 'preparing', share }));
      return [await send(album, signal), t.photos];
    });

  const onpaste = (text: string) =>
    attempt(async (signal) => [await send(new Blob([text]), signal), t.pasted]);

  const onid = (typed: string) =>
    attempt(async () => {
      try {
        const found = await describe(typed);
        return [found, known.find(({ id }) => id === found.id)?.name ?? t.unnamed];
      } catch (error) {
        if (error instanceof Declined && error.problem.code === 'no_deck') known = withoutDeck(typed);
        throw error;
      }
    });
</script>

<div class="stack" tabindex="-1" bind:this={top}>
  <div class="notices" role="alert">
    {#if problem}<p class="problem"><b>{t.refused}</b> {cause(problem)}</p>{/if}
  </div>

  {#if deck || view.room.own_deck}
    <Chosen {game} {view} {deck} {configure}>
      {#if read && read.id === deck?.id}
        {#key read}<Read deck={read} />{/key}
      {/if}
    </Chosen>
    <h3>{t.another}</h3>
  {/if}

  <div class="notices" role="status">
    {#if work}<p>{t[work.stage]}</p>{/if}
  </div>
  {#if work}
    <div class="working">
      <progress aria-label={t[work.stage]} {...work.share === undefined ? {} : { value: work.share }}
      ></progress>
      <button class="button quiet small" type="button" onclick={() => stop.abort()}>{t.cancel}</button>
    </div>
  {/if}

  <!-- A list that was taken is cleared, since it shows the answers. One that was refused stays, to be mended. -->
  {#key taken}
    <Bring {game} recent={decks.filter((other) => other !== deck)} busy={!!work} {onfiles} {onpaste} {onid} />
  {/key}
</div>

<style>
  /* Live regions must be in the page before they are filled, but need not leave a gap. */
  .notices:not(:has(p)) {
    position: absolute;
  }

  .problem {
    padding: 0.6rem 0.75rem;
    border-left: 0.3rem solid var(--bad);
    border-radius: 0.3rem;
    background-color: var(--well);
  }

  b {
    display: block;
    color: var(--bad);
  }

  h3 {
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }

  .working {
    display: flex;
    align-items: center;
    gap: 0.75rem;
  }

  progress {
    flex: 1;
    accent-color: var(--green);
  }
</style>
