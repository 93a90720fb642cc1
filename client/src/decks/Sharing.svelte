<!-- @component What the owner of a saved deck can do with it: pass on its links, export it, delete it. -->
<script lang="ts">
  import { deckPath } from '../address';
  import { download } from '../device/download';
  import { root } from '../navigation.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import LinkField from '../ui/LinkField.svelte';
  import Sure from '../ui/Sure.svelte';
  import type { Draft } from './draft.svelte';
  import Progress from './Progress.svelte';
  import { recent, type KnownDeck } from './recent.svelte';
  import { deleteDeck, exportDeck } from './requests';
  import { t } from './texts';
  import { Work } from './work.svelte';

  let { draft, deck, ondeleted }: { draft: Draft; deck: KnownDeck; ondeleted: () => void } = $props();

  const work = new Work();

  async function saveExport() {
    const file = await exportDeck(deck, draft.lang);
    download(file, `${deck.name || t.unnamed}.${file.type.includes('zip') ? 'zip' : 'csv'}`);
  }

  async function remove() {
    await deleteDeck(deck);
    recent.forget(deck.id);
    await draft.forget();
    ondeleted();
  }
</script>

<details>
  <summary>{t.sharing}</summary>
  <div class="stack">
    <p><b>{t.playLink}</b><br /><span class="hint">{t.playLinkHint}</span></p>
    <LinkField label={t.playLink} link={root + deckPath(deck.id)} />
    <p><b>{t.editLink}</b><br /><span class="hint">{t.editLinkHint}</span></p>
    <LinkField hidden label={t.editLink} link={root + deckPath(deck.id, deck.key)} />
    <div class="row">
      <button class="button small" onclick={() => work.run(saveExport)}>
        <Glyph name="download" />{t.export}
      </button>
      <Sure label={t.delete} question={t.deleteSure} onconfirm={() => work.run(remove)} />
    </div>
    <Progress {work} />
  </div>
</details>

<style>
  .stack {
    --gap: 0.5rem;
  }
  .row,
  p:not(:first-child) {
    margin-top: 0.5rem;
  }
</style>
