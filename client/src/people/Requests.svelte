<!-- @component The requests that this person can answer: to come in, to have or share a seat, to be somebody. -->
<script lang="ts">
  import type { Guest, RoomView } from 'tablee-client';
  import { nameOf } from '../games/reading';
  import { texts } from '../i18n/language.svelte';
  import type { Room } from '../room/room.svelte';
  import Prompter from './Prompter.svelte';
  import { personWithId } from './roster';

  let { room, view }: { room: Room; view: RoomView } = $props();

  const AT_ONCE = 3;
  const t = texts('requests');

  interface Question {
    text: string;
    /** Missing when this person may refuse, but not agree. */
    yes?: string;
    no: string;
  }

  /** Follows the server's rule: while one of a seat's people is online, only they can give it out. */
  function question({ name, claims, approved, wants }: Guest): Question | undefined {
    const seat = view.players[wants ?? -1];
    const ours = wants !== null && wants === view.you;
    if (claims) {
      const owner = personWithId(view, claims);
      if (!owner) return;
      if (claims === view.me) return { text: t.claimsYou, yes: t.me, no: t.notMe };
      const mayAgree = !owner.online && (ours || !seat?.online);
      const text = mayAgree ? t.claims(owner.name) : t.claimsInUse(owner.name);
      if (ours || room.hosting) return { text, yes: mayAgree ? t.agree : undefined, no: t.refuse };
    } else if (!approved) {
      if (room.hosting) return { text: t.knocks(name), yes: t.letIn, no: t.refuse };
    } else if (ours) {
      return { text: t.shares(name), yes: t.welcome, no: t.later };
    } else if (seat && !seat.members.length && room.hosting) {
      return { text: t.wants(name, nameOf(view, wants)), yes: t.agree, no: t.later };
    }
  }

  const asked = $derived(
    view.bench.flatMap((guest) => {
      const asks = guest.online && question(guest);
      return asks ? [{ player: guest.id, ...asks }] : [];
    }),
  );
</script>

{#each asked.slice(0, AT_ONCE) as { player, text, yes, no } (player)}
  <Prompter {text}>
    {#if yes}
      <button class="button primary small" onclick={() => room.send({ type: 'admit', player })}>{yes}</button>
    {/if}
    <button class="button small" onclick={() => room.send({ type: 'decline', player })}>{no}</button>
  </Prompter>
{/each}
{#if asked.length > AT_ONCE}<Prompter text={t.more(asked.length - AT_ONCE)} />{/if}
