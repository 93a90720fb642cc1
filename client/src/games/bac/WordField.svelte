<!-- @component Where a word is typed. It says which letter the word would play before it is sent. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { sendAtLastMoment } from '../../ui/last-moment.svelte';
  import { initial, obstacle, withoutArticle } from './spelling';
  import { hasQueued, wordRule } from './telling';
  import { t } from './texts';
  import type { View } from './view';

  interface Props {
    view: View;
    word: string;
    /** What else is missing before the word can be sent. */
    missing?: string;
    send: (word: string) => Promise<boolean>;
    /** Goes beside the hint. */
    children?: Snippet;
  }
  let { view, word = $bindable(), missing, send, children }: Props = $props();

  const id = $props.id();
  let field: HTMLInputElement;
  let sending = $state(false);

  const rule = $derived(wordRule(view));
  const letters = $derived(rule?.starts_with ?? []);
  const letter = $derived(initial(word));
  const bare = $derived(withoutArticle(word));
  const blocked = $derived(
    obstacle(word, {
      letters,
      shortest: rule?.min ?? 1,
      refused: view.refused.map((answer) => answer.word),
      used: view.room.options.repeats ? [] : view.used,
    }),
  );
  const wrong = $derived(!!rule && blocked !== null && blocked !== 'empty' && blocked !== 'short');
  const ready = $derived(!!rule && !blocked && !missing);

  const hint = $derived.by(() => {
    if (!rule) return hasQueued(view) ? t.queued : '';
    if (blocked === 'empty') return missing ?? t.startWith(letters.length);
    if (blocked === 'word_refused' || blocked === 'word_used') return t[blocked];
    if (blocked !== 'out_of_reach') return missing ?? t.plays(letter);
    return view.phase === 'defend' ? t.notTheLetter(letter, view.examiner) : t.outOfReach(letter);
  });

  sendAtLastMoment(() => ready, submit);

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void submit();
  }

  async function submit() {
    if (!ready || sending) return;
    const sent = word;
    field.focus({ preventScroll: true });
    sending = true;
    const stored = await send(sent);
    sending = false;
    if (stored && word === sent) word = '';
  }

  function dropArticle() {
    word = bare ?? word;
    field.focus({ preventScroll: true });
  }

  /** Not on a phone, whose keyboard would cover the board, nor away from the chat or a dialog. */
  function focusAtADesk(input: HTMLInputElement) {
    const busy = document.activeElement?.closest('input, textarea, dialog');
    if (!busy && matchMedia('(pointer: fine)').matches) input.focus({ preventScroll: true });
  }
</script>

<form class="paper" {onsubmit}>
  {#if letters.length}
    <ul class="bare" translate="no" aria-label={t.reach} id="{id}-reach">
      {#each letters as its (its)}
        <li class={['serif', { aimed: its === letter }]} aria-current={its === letter}>{its}</li>
      {/each}
    </ul>
  {/if}
  <div class="entry">
    <input
      class="field serif"
      bind:this={field}
      bind:value={word}
      {@attach focusAtADesk}
      aria-label={t.yourWord}
      aria-describedby="{id}-hint {letters.length ? `${id}-reach` : ''}"
      aria-invalid={wrong}
      placeholder={t.yourWord}
      maxlength={rule?.max}
      lang={String(view.room.options.lang)}
      autocomplete="off"
      enterkeyhint="send"
    />
    <button class="button primary" disabled={!ready} aria-busy={sending}>{t.send}</button>
  </div>
  <div class="notes">
    <p id="{id}-hint" class={['hint', { bad: wrong }]} aria-live="polite">{hint}</p>
    {@render children?.()}
  </div>
  {#if bare && rule}
    <button type="button" class="button small" onclick={dropArticle}>
      {t.wouldPlay(bare, initial(bare))}
    </button>
  {/if}
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35rem;
    padding: 0.5rem;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.25rem;
  }
  li {
    display: grid;
    place-items: center;
    width: 1.7rem;
    height: 1.7rem;
    border-radius: 50%;
    color: var(--on-brass);
    background-color: var(--brass);
    transition: scale 0.15s;
  }
  .aimed {
    color: var(--on-wax);
    background-color: var(--wax);
    scale: 1.25;
  }
  .entry,
  .notes {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
  }
  .entry button,
  .notes :global(button) {
    flex: none;
  }
  input {
    font-size: 1.15rem;
  }
  .bad {
    color: var(--bad);
    font-weight: 600;
  }
  .small {
    overflow-wrap: anywhere;
  }
</style>
