<!-- @component The chat and the quick reactions: beside the game on a wide screen, under it on a phone. -->
<script lang="ts">
  import type { Emoji, RoomView } from 'tablee-client';
  import { texts } from '../i18n/language.svelte';
  import { isTeam, personWithId } from '../people/roster';
  import type { Room } from '../room/room.svelte';
  import { draft } from '../ui/draft.svelte';
  import { notify } from '../ui/notice.svelte';
  import Switch from '../ui/Switch.svelte';
  import TeamMark from './TeamMark.svelte';

  let { room, view, inSight = $bindable() }: { room: Room; view: RoomView; inSight: boolean } = $props();

  const LONGEST = 500;
  const EMOJI: Emoji[] = ['👍', '👎', '😂', '😮', '🤔', '👏', '❤️', '⏳'];
  const t = texts('talk');

  const message = draft('chat', () => view);
  let log: HTMLElement;
  let field = $state<HTMLInputElement>();
  let following = true;
  let toTeam = $state(false);

  const me = $derived(personWithId(view, view.me));
  const mode = $derived(view.room.chat);
  const hasTeam = $derived(isTeam(view.players[view.you ?? -1]));
  const team = $derived(toTeam && hasTeam);
  const silence = $derived(
    mode !== 'on' ? t[mode] : me?.muted ? t.muted : !me && view.room.locked ? t.locked : '',
  );

  export function show() {
    (field ?? log).focus();
    log.scrollIntoView({ block: 'center' });
  }

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const text = message.text.trim();
    if (!text) return;
    if ([...text].length > LONGEST) return notify(t.long(LONGEST));
    message.text = '';
    following = true;
    if (!(await room.send({ type: 'chat', text, team }))) message.text = `${text} ${message.text}`.trim();
  }

  $effect(() => {
    if (room.chat.length && following) log.scrollTop = log.scrollHeight;
  });

  $effect(() => {
    const sight = new IntersectionObserver((all) => (inSight = all.at(-1)?.isIntersecting ?? false), {
      threshold: 0.9,
    });
    sight.observe(log);
    return () => sight.disconnect();
  });
</script>

<aside class="mat stack" aria-labelledby="talk">
  <h2 id="talk">{t.title}</h2>
  <!-- It scrolls, so the keyboard must reach it. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    bind:this={log}
    role="log"
    aria-label={t.lines}
    tabindex="0"
    onscroll={() => (following = log.scrollHeight - log.scrollTop - log.clientHeight < 30)}
  >
    {#each mode === 'on' ? room.chat : [] as line (line.n)}
      <p>
        {#if line.team}<TeamMark />{/if}<bdi class="name">{line.name}</bdi> <bdi>{line.text}</bdi>
      </p>
    {:else}
      {#if !silence}<p class="hint">{t.empty}</p>{/if}
    {/each}
    {#if silence}<p class="hint">{silence}</p>{/if}
  </div>
  {#if me && !silence}
    {#if hasTeam}<Switch label={t.toTeam} checked={team} onchange={(on) => (toTeam = on)} />{/if}
    <form {onsubmit}>
      <input
        bind:this={field}
        bind:value={message.text}
        class="field"
        aria-label={t.message}
        placeholder={team ? t.teamMessage : t.message}
        autocomplete="off"
        enterkeyhint="send"
      />
      <button class="button small">{t.send}</button>
    </form>
  {/if}
  {#if me && !me.muted && mode !== 'off'}
    <div class="reactions">
      {#each EMOJI as emoji, index (emoji)}
        <button aria-label={t.emoji[index]} onclick={() => room.send({ type: 'react', emoji })}>
          {emoji}
        </button>
      {/each}
    </div>
  {/if}
</aside>

<style>
  aside {
    --gap: 0.5rem;
  }
  h2 {
    font-size: 1.05rem;
  }
  [role='log'] {
    max-height: 11rem;
    overflow-y: auto;
  }
  p {
    overflow: hidden;
    padding-block: 0.1rem;
  }
  .name {
    color: var(--brass);
    font-weight: 700;
  }
  form {
    display: flex;
    gap: 0.4rem;
  }
  form button {
    flex: none;
  }
  .reactions {
    display: flex;
  }
  .reactions button {
    flex: 1;
    min-width: 0;
    height: 2.5rem;
    padding: 0;
    border: 0;
    background: none;
    font-size: 1.35rem;
  }
  .reactions button:active {
    scale: 1.3;
  }
  @media (min-width: 70rem) {
    [role='log'] {
      height: 45vh;
      max-height: none;
    }
  }
</style>
