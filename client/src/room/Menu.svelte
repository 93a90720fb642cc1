<script lang="ts">
  import type { Command, RoomView } from 'tablee-client';
  import Credits from '../about/Credits.svelte';
  import Preferences from '../about/Preferences.svelte';
  import { seatPath } from '../address';
  import Companions from '../curtain/Companions.svelte';
  import ChoosePawn from '../evening/ChoosePawn.svelte';
  import { texts } from '../i18n/language.svelte';
  import Invite from '../lobby/Invite.svelte';
  import { navigation } from '../navigation.svelte';
  import Order from '../people/Order.svelte';
  import Rename from '../people/Rename.svelte';
  import { personWithId } from '../people/roster';
  import { sitDown } from '../people/seat-commands';
  import Glyph from '../ui/Glyph.svelte';
  import LinkField from '../ui/LinkField.svelte';
  import Qr from '../ui/Qr.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import Sure from '../ui/Sure.svelte';
  import Switch from '../ui/Switch.svelte';
  import Fairness from '../viewer/Fairness.svelte';
  import { invitation } from './invitation.svelte';
  import type { Room } from './room.svelte';

  interface Props {
    room: Room;
    view: RoomView;
    onclose: () => void;
    onpeople: () => void;
  }
  let { room, view, onclose, onpeople }: Props = $props();

  const LONGER = 15;
  const t = texts('menu');

  const status = $derived(view.room.status);
  const inPlay = $derived(status === 'playing' || status === 'paused');
  const me = $derived(personWithId(view, view.me));
  const hourglass = $derived(view.room.options.hourglass);

  async function sendAndClose(command: Command) {
    if (await room.send(command)) onclose();
  }

  async function leave() {
    if (await room.send({ type: 'leave' })) navigation.go('');
  }
</script>

<Sheet title={t.title} {onclose}>
  <div class="row">
    <button class="button small" onclick={onpeople}>{t.people}</button>
    {#if me && !inPlay && view.you === null}
      <button class="button small" onclick={() => sendAndClose(sitDown(view))}>{t.sitDown}</button>
    {:else if me && !inPlay}
      <button class="button small" onclick={() => sendAndClose({ type: 'sit_out', player: view.me })}>
        {room.hosting ? t.hostOnly : t.sitOut}
      </button>
    {/if}
    {#if room.hosting && status === 'playing'}
      <button class="button small" onclick={() => sendAndClose({ type: 'pause' })}>
        <Glyph name="pause" />{t.pause}
      </button>
    {/if}
    {#if room.hosting && inPlay && hourglass}
      <button class="button small" onclick={() => room.send({ type: 'extend', seconds: LONGER })}>
        <Glyph name="sand" />{t.longer(LONGER)}
      </button>
      <span class="hint" role="status">{t.hourglass(hourglass)}</span>
    {/if}
  </div>
  {#if room.hosting}
    <div>
      <Switch
        label={t.lock}
        checked={view.room.locked}
        onchange={(locked) => room.send({ type: 'configure', locked })}
      />
      <Switch
        label={t.hide}
        checked={view.room.hide_code}
        onchange={(hide_code) => room.send({ type: 'configure', hide_code })}
      />
    </div>
  {/if}
  <Preferences />
  <div>
    {#if room.hosting}
      <details>
        <summary>{t.order}</summary>
        <Order {room} {view} />
      </details>
    {/if}
    {#if me}
      <details>
        <summary>{t.rename}</summary>
        <Rename {room} person={me} ondone={onclose} />
      </details>
    {/if}
    <ChoosePawn {room} {view} />
    <Companions />
    <details>
      <summary>{t.invite}</summary>
      <Invite {view} />
    </details>
    {#if room.token}
      {const link = $derived(invitation.base + seatPath(room.code, room.token))}
      <details>
        <summary>{t.device}</summary>
        <div class="stack">
          <p>{t.deviceWhy}</p>
          {#if !view.room.hide_code}<div class="qr"><Qr {link} label={t.seatLink} /></div>{/if}
          <LinkField {link} label={t.seatLink} hidden={view.room.hide_code} />
        </div>
      </details>
    {/if}
    {#if view.commitment}
      <details>
        <summary>{t.fair}</summary>
        <Fairness commitment={view.commitment} result={view.result} />
      </details>
    {/if}
    <details>
      <summary>{t.credits}</summary>
      <Credits />
    </details>
  </div>
  <div class="row">
    {#if room.hosting && inPlay}
      <Sure label={t.end} question={t.endSure} onconfirm={() => sendAndClose({ type: 'end' })} />
    {/if}
    {#if view.me}<Sure label={t.leave} question={t.leaveSure} onconfirm={leave} />{/if}
  </div>
</Sheet>

<style>
  div > :global(details) {
    border-top: 1px solid color-mix(in srgb, var(--line) 50%, transparent);
  }
  details[open] {
    padding-bottom: 0.75rem;
  }
  .qr {
    width: 11rem;
  }
</style>
