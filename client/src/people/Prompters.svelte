<!-- @component What stands between this person and the game, each with its way out. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { RoomView } from 'tablee-client';
  import { nameOf } from '../games/reading';
  import { texts } from '../i18n/texts';
  import type { Room } from '../room/room.svelte';

  let { room, view }: { room: Room; view: RoomView } = $props();

  const t = texts(
    {
      watching: 'You are watching.',
      join: 'Join in',
      bench: 'You are on the bench, and will be seated first at the next match.',
      askFor: (name: string) => `Ask to take over from ${name}`,
      asked: (name: string) => `You have asked the host for the seat of ${name}.`,
      withdraw: 'Never mind',
      covered: 'A bot is playing for you.',
      back: 'Take my seat back',
      wants: (guest: string, name: string) => `${guest} asks to take over from ${name}.`,
      claims: (name: string) => `Somebody says that they are ${name}, and asks for that seat and its hand.`,
      agree: 'Hand it over',
      later: 'Not now',
      refuse: 'Turn them away',
      away: (name: string) => `We are waiting for ${name}, who is away.`,
      cover: 'Let a bot cover',
    },
    {
      watching: 'Vous regardez.',
      join: 'Participer',
      bench: 'Vous êtes sur le banc, et aurez la priorité à la prochaine partie.',
      askFor: (name) => `Demander à remplacer ${name}`,
      asked: (name) => `Vous avez demandé à l’hôte la place de ${name}.`,
      withdraw: 'Annuler',
      covered: 'Un robot joue pour vous.',
      back: 'Reprendre ma place',
      wants: (guest, name) => `${guest} demande à remplacer ${name}.`,
      claims: (name) => `Quelqu’un dit être ${name}, et demande cette place et sa main.`,
      agree: 'Donner la place',
      later: 'Pas maintenant',
      refuse: 'Refuser',
      away: (name) => `On attend ${name}, qui est hors ligne.`,
      cover: 'Faire jouer un robot',
    },
  );

  const putOff = new SvelteSet<string>();
  const guest = $derived(view.bench.find(({ id }) => id === view.me));
  const botSeat = $derived(view.players.findIndex(({ bot }) => bot));
  const requests = $derived(
    view.bench.filter(({ id, wants }) => wants !== null && !putOff.has(`${id} ${wants}`)),
  );
  const absent = $derived(
    view.players.filter(
      ({ bot, online, covered }, seat) =>
        !bot && !online && !covered && view.phase !== 'reveal' && view.waiting.includes(seat),
    ),
  );
</script>

<div class="stack prompters" role="status">
  {#if view.me === null}
    <div class="paper row">
      <p>{t.watching}</p>
      <button class="button small" onclick={() => room.close()}>{t.join}</button>
    </div>
  {:else if guest}
    <div class="paper row">
      {#if guest.wants !== null}
        <p>{t.asked(nameOf(view, guest.wants))}</p>
        <button class="button small" onclick={() => room.send({ type: 'ask', seat: null })}>
          {t.withdraw}
        </button>
      {:else}
        <p>{t.bench}</p>
        {#if botSeat >= 0}
          <button class="button small" onclick={() => room.send({ type: 'ask', seat: botSeat })}>
            {t.askFor(nameOf(view, botSeat))}
          </button>
        {/if}
      {/if}
    </div>
  {:else if view.players[view.you ?? -1]?.covered}
    <div class="paper row">
      <p>{t.covered}</p>
      <button class="button primary small" onclick={() => room.send({ type: 'back' })}>{t.back}</button>
    </div>
  {/if}
  {#if room.hosting}
    {#each requests as { id: player, name, wants: seat } (player)}
      {const bot = $derived(view.players[seat ?? -1]?.bot)}
      <div class="paper row">
        <p>{bot ? t.wants(name, nameOf(view, seat)) : t.claims(nameOf(view, seat))}</p>
        <button class="button primary small" onclick={() => room.send({ type: 'sit_in', player, seat })}>
          {t.agree}
        </button>
        {#if bot}
          <button class="button small" onclick={() => putOff.add(`${player} ${seat}`)}>{t.later}</button>
        {:else}
          <button class="button small" onclick={() => room.send({ type: 'kick', player })}>{t.refuse}</button>
        {/if}
      </div>
    {/each}
    {#each absent.slice(0, 1) as { id: player, name } (player)}
      <div class="paper row">
        <p>{t.away(name)}</p>
        <button class="button small" onclick={() => room.send({ type: 'cover', player })}>{t.cover}</button>
      </div>
    {/each}
  {/if}
</div>

<style>
  /* Out of the flow while it is empty, yet still there: a live region must exist before it speaks. */
  .prompters:not(:has(p)) {
    position: absolute;
  }
  .paper {
    padding: 0.6rem 0.75rem;
    border-left: 0.4rem solid var(--blue);
  }
  p {
    flex: 1 1 10rem;
  }
</style>
