<script lang="ts">
  import type { RoomView } from 'tablee-client';
  import { sharedPath } from '../address';
  import { texts } from '../i18n/language.svelte';
  import { navigation, root } from '../navigation.svelte';
  import { invitation, invitationLink } from '../room/invitation.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import LinkField from '../ui/LinkField.svelte';
  import Qr from '../ui/Qr.svelte';

  let { view }: { view: RoomView } = $props();

  const t = texts('invite');
  const { code, hide_code, locked } = $derived(view.room);
  const link = $derived(invitationLink(view));
</script>

<div class="stack">
  <div class="top">
    <div class="stack">
      {#if hide_code}
        <p>{t.hidden}</p>
      {:else}
        <p><span class="hint">{t.code}</span><b class="code serif" translate="no">{code}</b></p>
      {/if}
      {#if hide_code}
        <button class="button small" onclick={() => navigation.openConcealed(sharedPath(code))}>
          <Glyph name="screen" />{t.shared}
        </button>
      {:else}
        <a class="button small" href={root + sharedPath(code)} target="_blank">
          <Glyph name="screen" />{t.shared}
        </a>
      {/if}
    </div>
    {#if !hide_code}<div class="qr"><Qr {link} label={t.qr} /></div>{/if}
  </div>
  <LinkField {link} label={t.link} hidden={hide_code} />
  {#if locked}<p><Glyph name="lock" /> {t.locked}</p>{/if}
  {#if invitation.localOnly}<p class="hint">{t.local} <code>--host 0.0.0.0</code></p>{/if}
</div>

<style>
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
  }
  .top .stack {
    align-items: start;
  }
  .code {
    display: block;
    color: var(--red);
    font-size: 1.65rem;
    white-space: nowrap;
  }
  .qr {
    flex: 0 0 7.5rem;
  }
  code {
    white-space: nowrap;
  }
</style>
