<!-- @component On the home page: the rooms to go back to, and one's best results alone. -->
<script lang="ts">
  import { roomPath, sharedPath } from '../address';
  import { boxOf, catalogue } from '../games/catalogue.svelte';
  import { language } from '../i18n/language.svelte';
  import { shortList } from '../match/call';
  import { navigation } from '../navigation.svelte';
  import { tokenFor } from '../room/places';
  import Glyph from '../ui/Glyph.svelte';
  import Pawn from '../ui/Pawn.svelte';
  import { yourBests } from './bests';
  import { yourTables, type Table } from './tables';
  import { bestInWords, t } from './texts';

  const [tables, bests] = [yourTables(), yourBests()];

  const goTo = ({ code }: Table) => navigation.go((tokenFor(code) ? roomPath : sharedPath)(code));
  const about = ({ code, hidden, matches, at, kept }: Table) =>
    [
      !hidden && code,
      new Date(at).toLocaleDateString(language.current, { day: 'numeric', month: 'short' }),
      matches && t.matches(matches),
      kept && t.kept,
    ]
      .filter(Boolean)
      .join(' · ');
</script>

{#snippet emblem(game: string)}<Pawn seat={{ ...boxOf(game), name: game }} size="2.3rem" />{/snippet}

{#if tables.length || bests.length}
  <div class="mat stack">
    {#if tables.length}
      <h2>{t.yourTables}</h2>
      <ul class="bare stack" aria-label={t.yourTables}>
        {#each tables as table (table.code)}
          <li>
            <button class="button line" onclick={() => goTo(table)}>
              {@render emblem(table.game)}
              <span>
                <bdi>
                  {table.others.length ? t.with(shortList(table.others)) : catalogue.name(table.game)}
                </bdi>
                <small>{about(table)}</small>
              </span>
              <Glyph name="right" />
            </button>
          </li>
        {/each}
      </ul>
    {/if}
    {#if bests.length}
      <h2>{t.yourBests}</h2>
      <ul class="bare stack" aria-label={t.yourBests}>
        {#each bests as best (`${best.game} ${best.short}`)}
          <li class="line">
            {@render emblem(best.game)}
            <span>
              <b>{catalogue.name(best.game)}{best.short ? ` · ${t.short}` : ''}</b>
              <small>{bestInWords(best)}</small>
            </span>
          </li>
        {/each}
      </ul>
    {/if}
  </div>
{/if}

<style>
  div {
    --gap: 0.55rem;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    width: 100%;
    padding-inline: 0.5rem;
    text-align: start;
  }
  .line > span {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    font-size: 0.85rem;
    font-weight: 400;
  }
</style>
