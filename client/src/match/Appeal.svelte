<!-- @component A bot's ruling that people have a say in: the appeal, and then the others' vote. -->
<script lang="ts">
  import type { AppealInfo, RoomView } from 'tablee-client';
  import type { Screens } from '../games/catalogue.svelte';
  import { nameOf } from '../games/reading';
  import { texts } from '../i18n/language.svelte';
  import { personWithId } from '../people/roster';
  import type { Room } from '../room/room.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import { shortList } from './call';
  import Hourglass from './Hourglass.svelte';

  interface Props {
    view: RoomView;
    appeal: AppealInfo;
    screens: Screens;
    now: () => number;
    /** Those who play on this device. The shared screen has nobody. */
    people?: Room[];
  }
  let { view, appeal, screens, now, people = [] }: Props = $props();

  const t = texts('appeal');
  let sending = $state(false);

  const { voting, spoken, deadline, on_honour } = $derived(appeal);
  const sand = $derived(Math.max(1, deadline - now()));
  const named = (person?: string | null) => personWithId(view, person)?.name ?? '';

  const sender = $derived(people.find((person) => person.view?.you === appeal.seat));
  const voters = $derived(people.filter((person) => appeal.waiting.includes(person.view?.me ?? '')));
  const title = $derived.by(() => {
    const [name, judge] = [nameOf(view, appeal.seat), nameOf(view, appeal.judge)];
    if (spoken) return t.unheard(judge, name);
    const words = screens.contested?.(view);
    const answer = words ? t.quoted(words) : t.theAnswer;
    return voting ? t.appealed(name, answer) : t.refusing(judge, answer);
  });
  const hint = $derived.by(() => {
    if (voting)
      return voters.length || !appeal.waiting.length ? '' : t.voting(shortList(appeal.waiting.map(named)));
    if (on_honour === 0) return t.noneLeft;
    if (!sender) return t.mayAppeal(nameOf(view, appeal.seat));
    return on_honour === null ? t.othersVote : t.onHonour(on_honour);
  });

  /** With no `accept`, it is the appeal itself. */
  async function send(person: Room, accept?: boolean) {
    if (sending) return;
    sending = true;
    const { step } = view;
    await person.send(accept === undefined ? { type: 'appeal', step } : { type: 'uphold', step, accept });
    sending = false;
  }
</script>

<!-- Until there is a vote, the other players' phones are left to the game. -->
{#if voting || sender || !people.length}
  <section class="paper appeal" aria-label={t.title}>
    <div class="line">
      <p role="alert"><span class="serif">{title}</span><small>{hint}</small></p>
      <Hourglass {deadline} {sand} {now} />
    </div>
    {#if sender && !voting && on_honour !== 0}
      <button class="button primary" onclick={() => send(sender)}>{t.appeal}</button>
    {/if}
    {#each voters as voter (voter)}
      <div class="line" role="group" aria-label={named(voter.view?.me)}>
        {#if people.length > 1}<bdi>{named(voter.view?.me)}</bdi>{/if}
        <button class="button danger" onclick={() => send(voter, false)}><Glyph name="cross" />{t.no}</button>
        <button class="button primary" onclick={() => send(voter, true)}>
          <Glyph name="check" />{t.yes}
        </button>
      </div>
    {/each}
  </section>
{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    max-height: 75dvh;
    padding: 0.5em 0.6em;
    overflow-y: auto;
    border: 0.2em solid var(--wax);
    box-shadow: var(--shadow-lifted);
  }
  .line {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  p,
  .line > button,
  bdi {
    flex: 1;
  }
  .line > button {
    padding-inline: 0.4em;
  }
  small {
    display: block;
    color: var(--soft);
    font-size: 0.85em;
    line-height: 1.2;
  }
  bdi {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
