<!-- @component The editor, laid over the lobby. It closes once the room has taken the deck. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { GameInfo } from 'tablee-client';
  import { notify } from '../ui/notice.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { warning } from './causes';
  import { Draft } from './draft.svelte';
  import Editor from './Editor.svelte';
  import Progress from './Progress.svelte';
  import type { KnownDeck } from './recent.svelte';
  import Sharing from './Sharing.svelte';
  import { t } from './texts';
  import { Work } from './work.svelte';

  interface Props {
    game: GameInfo;
    what: KnownDeck | 'new' | 'pot';
    /** Gives the deck to the room, and says whether it was taken. */
    use: (deck: KnownDeck) => Promise<boolean>;
    ondeleted?: () => void;
    onclose: () => void;
  }
  let { game, what, use, ondeleted, onclose }: Props = $props();

  const work = new Work();
  const light = $derived(what === 'pot');
  let draft = $state.raw<Draft>();
  onMount(() => void work.run(async () => (draft = await Draft.open(game, what))));

  async function onsaved(deck: KnownDeck) {
    if (!(await use(deck))) return;
    if (draft?.notes.length) notify(draft.notes.slice(0, 3).map(warning).join(' '));
    onclose();
  }
</script>

<Sheet title={light ? t.myCards : typeof what === 'string' ? t.makeDeck : t.editDeck} {onclose}>
  <Progress {work} />
  {#if draft}
    {#if light}
      <p class="hint">{t.myCardsHint}</p>
    {:else if draft.deck}
      <Sharing {draft} deck={draft.deck} ondeleted={() => (ondeleted?.(), onclose())} />
    {/if}
    <Editor {draft} {light} label={light ? t.putInPot : t.saveAndUse} {onsaved} />
  {/if}
</Sheet>
