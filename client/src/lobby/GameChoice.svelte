<!-- @component The room's game, with its pictures, and for the host the other games and the short match. -->
<script lang="ts">
  import type { GameInfo, RoomView } from 'tablee-client';
  import { boxOf, catalogue } from '../games/catalogue.svelte';
  import Lid from '../games/Lid.svelte';
  import { texts } from '../i18n/language.svelte';
  import type { Room } from '../room/room.svelte';
  import Select from '../ui/Select.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import Switch from '../ui/Switch.svelte';
  import { hasShortMatch } from './schema';
  import { commandsToChangeGame } from './ways';

  let { room, view }: { room: Room; view: RoomView } = $props();

  const t = texts('lobby');
  const id = $derived(view.room.game);
  const game = $derived(catalogue.find(id));
  const short = $derived(view.room.options.length === 'short');
  let browsing = $state(false);

  async function change(other: GameInfo) {
    browsing = false;
    if (other.id === id) return;
    for (const command of commandsToChangeGame(view, other)) if (!(await room.send(command))) break;
  }

  const shorten = (on: boolean) =>
    room.send({ type: 'configure', options: { length: on ? 'short' : 'full' } });
</script>

<Lid {id} level={1} {short} pictures />
<p>{boxOf(id).texts.pitch}</p>
{#if room.hosting}
  <Select
    label={t.game}
    value={game}
    choices={catalogue.games.map((other) => [other, catalogue.name(other.id)] as const)}
    onchange={(other) => other && change(other)}
  />
  <button class="button small" onclick={() => (browsing = true)}>{t.allGames}</button>
  {#if game && hasShortMatch(game)}<Switch label={t.short} checked={short} onchange={shorten} />{/if}
{/if}

{#if browsing && room.hosting}
  <Sheet title={t.allGames} onclose={() => (browsing = false)} whole>
    <ul class="bare">
      {#each catalogue.games as other (other.id)}
        <li class="paper stack">
          <Lid id={other.id} level={3} pictures />
          <p>{boxOf(other.id).texts.pitch}</p>
          <button class="button primary" onclick={() => change(other)}>
            {t.choose(catalogue.name(other.id))}
          </button>
        </li>
      {/each}
    </ul>
  </Sheet>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
    gap: 1rem;
  }
  li {
    padding: 0.6rem;
  }
  li p {
    flex: 1;
  }
</style>
