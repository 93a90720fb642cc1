<!-- @component A finished match, move by move, with every secret open. -->
<script lang="ts">
  import type { Action, Replay, RoomView } from 'tablee-client';
  import { liveView } from '../evening/following.svelte';
  import { catalogue, type Screens } from '../games/catalogue.svelte';
  import Facts from '../games/plain/Facts.svelte';
  import { inWords } from '../games/plain/words';
  import { nameOf } from '../games/reading';
  import { texts } from '../i18n/language.svelte';
  import WithScreens from '../match/WithScreens.svelte';
  import { served } from '../navigation.svelte';
  import { inPlay, personWithId } from '../people/roster';
  import { showAvatarsOf } from '../ui/avatars.svelte';
  import Glyph, { type GlyphName } from '../ui/Glyph.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import Who from '../ui/Who.svelte';
  import Fairness from './Fairness.svelte';
  import { moments } from './moments';

  interface Props {
    replay: Replay;
    /** The room when the viewer was opened. */
    view: RoomView;
    /** The match's number in the evening. */
    match?: number;
    onclose: () => void;
  }
  let { replay, view: opened, match, onclose }: Props = $props();

  const t = texts('viewer');

  const record = $derived(`api/rooms/${opened.room.code}/record${match ? `?match=${match}` : ''}`);
  const all = $derived(moments(replay, opened.room));
  const live = $derived(liveView());
  showAvatarsOf(() =>
    replay.players.map(({ id }) => ({ members: [{ avatar: personWithId(opened, id)?.avatar ?? null }] })),
  );
  const last = $derived(all.length - 1);
  const file = $derived(`tablee-${replay.game}-${replay.commitment.slice(0, 8)}.json`);
  let at = $state(0);

  const jumps: [GlyphName, number][] = $derived([
    ['first', 0],
    ['left', Math.max(0, at - 1)],
    ['right', Math.min(last, at + 1)],
    ['last', last],
  ]);

  const withCards = (value: unknown): unknown =>
    Array.isArray(value)
      ? value.map(withCards)
      : Object.hasOwn(replay.cards, String(value))
        ? replay.cards[String(value)]
        : value;

  function told(screens: Screens): string {
    const { seat, action } = all[at].step;
    if (!action) return t.deal;
    const before = all[at - 1];
    if (seat === null) return before.table.phase === 'reveal' ? t.next : t.sandOut;
    const shown = Object.entries(action).map(([field, value]) => [field, withCards(value)]);
    const plainly = `${nameOf(before.table, seat)} · ${inWords(Object.fromEntries(shown))}`;
    return screens.describe?.(before.seats[seat], action as Action) || plainly;
  }
</script>

<Sheet title={t.title(catalogue.name(replay.game))} {onclose} whole>
  <WithScreens game={replay.game}>
    {#snippet children(screens)}
      {const { table, seats, secrets } = $derived(all[at])}
      <div class="paper controls">
        <p aria-live="polite">
          <span class="hint">
            {[t.move(at, last), screens.progress?.(table)].filter(Boolean).join(' · ')}
          </span>
          <span class="serif">{told(screens)}</span>
        </p>
        <input type="range" min="0" max={last} bind:value={at} aria-label={t.slider} />
        {#each jumps as [name, to], index (name)}
          <button class="button small" aria-label={t.buttons[index]} onclick={() => (at = to)}>
            <Glyph {name} />
          </button>
        {/each}
        {#if live && inPlay(live)}
          <button class="button small primary back" onclick={onclose}>
            {live.prompts.length ? t.yourMove : t.dealt}
          </button>
        {/if}
      </div>
      <div class="board stack">
        <screens.Board view={table} />
        {#if table.phase === 'over' && screens.Final}<screens.Final view={table} />{/if}
      </div>
      <ul class="bare seats">
        {#each seats as view, seat (seat)}
          {const { label, role } = $derived(screens.standing?.(table, seat) ?? {})}
          <li class="mat stack">
            <p class="row">
              <Who {view} {seat} /><span class="hint">{[label, role].filter(Boolean).join(' · ')}</span>
            </p>
            {#if screens.Secrets}<screens.Secrets {view} cards={replay.cards} />{:else}<Facts
                view={secrets[seat]}
              />{/if}
          </li>
        {/each}
      </ul>
    {/snippet}
  </WithScreens>
  <div class="paper stack">
    <div>
      <Fairness
        commitment={replay.commitment}
        result={{ ...(all[last].table.result ?? {}), seed: replay.seed }}
      />
    </div>
    <a class="button" href={served(record)} download={file}>
      <Glyph name="download" />{t.download}
    </a>
    <p class="hint">{t.check} <code>tablee replay {file}</code></p>
  </div>
</Sheet>

<style>
  .controls {
    position: sticky;
    top: 0;
    z-index: 4;
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 0.3rem 0.4rem;
    padding: 0.5rem 0.7rem 0.7rem;
  }
  .controls p,
  .back,
  input {
    grid-column: 1 / -1;
  }
  .controls p {
    min-height: 3.7rem;
  }
  .controls span {
    display: block;
  }
  input {
    height: 1.5rem;
    margin: 0;
    accent-color: var(--red);
  }
  .board {
    --beat-time: 0s;
    container-type: inline-size;
  }
  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: 0.5rem;
  }
  li {
    --gap: 0.4rem;
    container-type: inline-size;
  }
</style>
