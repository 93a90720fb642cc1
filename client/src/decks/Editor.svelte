<!-- @component Edits a draft and saves it. The `light` form is for a few cards: it has no name and no files. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Sure from '../ui/Sure.svelte';
  import Bring from './Bring.svelte';
  import CardList from './CardList.svelte';
  import type { Draft } from './draft.svelte';
  import Progress from './Progress.svelte';
  import type { KnownDeck } from './recent.svelte';
  import { t } from './texts';
  import { Work } from './work.svelte';

  interface Props {
    draft: Draft;
    light?: boolean;
    /** The words on the button that saves. Without them, it only shows while there is something to save. */
    label?: string;
    onsaved: (deck: KnownDeck) => unknown;
  }
  let { draft, light = false, label, onsaved }: Props = $props();

  const NAME_LENGTH = 80;
  const CHECK_AFTER_MS = 1200;

  const [bringing, saving] = [new Work(), new Work()];
  let bring = $state<Bring>();
  let list = $state<CardList>();
  let checking = new AbortController();
  let timer: ReturnType<typeof setTimeout>;

  function stopChecking() {
    clearTimeout(timer);
    checking.abort();
  }

  /** Checks the cards once the typing pauses. A failure is left for the save to report. */
  function checkSoon() {
    stopChecking();
    const { signal } = (checking = new AbortController());
    const check = () => bringing.stage || draft.check({ signal }, true).catch(() => {});
    // A whole class may fill a pot from one address, which has only so many readings.
    if (!light || draft.faulty.length) timer = setTimeout(check, CHECK_AFTER_MS);
  }

  async function save() {
    stopChecking();
    let deck: KnownDeck | undefined;
    await saving.run(async (sending) => (deck = await draft.save(sending, light ? t.potName : t.unnamed)));
    if (deck) await onsaved(deck);
    else list?.showFaults();
  }

  onMount(() => {
    if (draft.changed) checkSoon();
    return stopChecking;
  });
</script>

<fieldset class="stack" disabled={!!saving.stage}>
  {#if !light}
    <label>
      <b>{t.name}</b>
      <input
        class="field"
        maxlength={NAME_LENGTH}
        placeholder={t.unnamed}
        autocomplete="off"
        value={draft.content.name}
        oninput={({ currentTarget }) => draft.edit({ name: currentTarget.value })}
      />
    </label>
  {/if}
  <Bring bind:this={bring} {draft} {light} work={bringing} onadded={() => list?.showFaults()} />
  <div class="stack" oninput={checkSoon}>
    <CardList bind:this={list} {draft} onlist={(text) => bring?.paste(text)} />
  </div>
  {#if draft.fragile && draft.changed}<p class="bad">{t.fragile}</p>{/if}
  {#if draft.changed && (draft.deck || draft.cards.length) && !light}
    <Sure
      label={draft.deck ? t.discard : t.startAgain}
      question={t.discardSure}
      onconfirm={() => saving.run(() => draft.discard())}
    />
  {/if}
</fieldset>
{#if draft.cards.length && (label || draft.changed)}
  <Confirm label={label ?? t.save} ready={!bringing.stage} onconfirm={save}>
    <Progress work={saving} />
    {#if !saving.stage}
      <p class="hint">
        {t.cards(draft.cards.length)}{#if draft.faulty.length}<br /><b class="bad">
            {t.toMend(draft.faulty.length)}
          </b>{/if}
      </p>
    {/if}
  </Confirm>
{/if}

<style>
  fieldset {
    margin-bottom: 0.5rem;
  }
  label input {
    margin-top: 0.25rem;
  }
</style>
