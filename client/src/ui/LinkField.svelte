<!-- @component A link to pass on: it can be copied, shared, or selected by hand. -->
<script lang="ts">
  import { copyField } from '../device/clipboard';
  import { texts } from '../i18n/language.svelte';
  import Glyph from './Glyph.svelte';

  let { link, label, hidden = false }: { link: string; label: string; hidden?: boolean } = $props();

  const t = texts('linkField');
  let field: HTMLInputElement;
  let copied = $state<boolean>();

  // Closing the phone's share sheet rejects, and is no fault.
  const share = () => navigator.share({ url: link }).catch(() => {});
</script>

<div class="row">
  <input
    bind:this={field}
    class={['field', { hidden }]}
    readonly
    value={link}
    aria-label={label}
    onfocus={() => field.select()}
  />
  <button class="button small" onclick={async () => (copied = await copyField(field))}>
    <Glyph name="link" />{t.copy}
  </button>
  {#if 'share' in navigator}<button class="button small" onclick={share}>{t.share}</button>{/if}
  <span class="hint" role="status">{copied === undefined ? '' : copied ? t.copied : t.byHand}</span>
</div>

<style>
  input {
    min-height: 2.25rem;
  }
  .hidden {
    -webkit-text-security: disc;
  }
</style>
