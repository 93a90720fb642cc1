<script lang="ts">
  import type { Command, RoomView } from 'tablee-client';
  import Credits from '../about/Credits.svelte';
  import Preferences from '../about/Preferences.svelte';
  import { seatPath } from '../address';
  import { texts } from '../i18n/texts';
  import Invite from '../lobby/Invite.svelte';
  import { navigation } from '../navigation.svelte';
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
  const t = texts(
    {
      title: 'Menu',
      people: 'Players',
      pause: 'Pause',
      longer: `Hourglass +${LONGER} s`,
      hourglass: (seconds: unknown) => `The hourglass lasts ${seconds} s.`,
      end: 'End the match',
      endSure: 'End it for everybody, with no winner?',
      lock: 'Lock the room: nobody new can join',
      hide: 'Hide the code, for a stream',
      invite: 'Invite somebody',
      device: 'Move to another device',
      deviceWhy: 'This link opens your seat and shows your hand. Keep it to yourself.',
      seatLink: 'Private link to your seat',
      fair: 'Is the deal fair?',
      credits: 'Credits',
      leave: 'Leave the room',
      leaveSure: 'Give up your place for good?',
    },
    {
      title: 'Menu',
      people: 'Joueurs',
      pause: 'Pause',
      longer: `Sablier +${LONGER} s`,
      hourglass: (seconds) => `Le sablier dure ${seconds} s.`,
      end: 'Arrêter la partie',
      endSure: 'L’arrêter pour tous, sans vainqueur ?',
      lock: 'Fermer la table aux nouveaux venus',
      hide: 'Masquer le code, pour une diffusion',
      invite: 'Inviter quelqu’un',
      device: 'Passer sur un autre appareil',
      deviceWhy: 'Ce lien ouvre votre place et montre votre main. Gardez-le pour vous.',
      seatLink: 'Lien privé vers votre place',
      fair: 'La donne est-elle honnête ?',
      credits: 'Crédits',
      leave: 'Quitter la table',
      leaveSure: 'Rendre votre place pour de bon ?',
    },
  );

  const status = $derived(view.room.status);
  const inPlay = $derived(status === 'playing' || status === 'paused');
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
    {#if room.hosting && status === 'playing'}
      <button class="button small" onclick={() => sendAndClose({ type: 'pause' })}>
        <Glyph name="pause" />{t.pause}
      </button>
    {/if}
    {#if room.hosting && inPlay && hourglass}
      <button class="button small" onclick={() => room.send({ type: 'extend', seconds: LONGER })}>
        <Glyph name="sand" />{t.longer}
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
  details {
    border-top: 1px solid color-mix(in srgb, var(--line) 50%, transparent);
  }
  details[open] {
    padding-bottom: 0.75rem;
  }
  .qr {
    width: 11rem;
  }
</style>
