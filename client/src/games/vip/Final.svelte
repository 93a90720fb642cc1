<!-- @component The teams turned face up, and the sum that decides between them. -->
<script lang="ts">
  import Glyph from '../../ui/Glyph.svelte';
  import Who from '../../ui/Who.svelte';
  import TeamCard from './TeamCard.svelte';
  import { t } from './texts';
  import type { Team, View } from './view';

  let { view }: { view: View } = $props();

  const TEAMS: Team[] = ['vip', 'dancers'];
  const sheets = $derived(
    TEAMS.flatMap((team) => {
      if (!view.result) return [];
      const { teams, totals, counted, winners } = view.result;
      const members = [...teams.keys()].filter((seat) => teams[seat] === team);
      members.sort((a, b) => view.counts[a] - view.counts[b]);
      return {
        team,
        members,
        counted: counted[team],
        total: totals[team],
        won: winners.includes(members[0]),
      };
    }),
  );
  const players = $derived(view.counts.length);
</script>

{#if view.result}
  <section class="stack">
    <h2>{t.revealed}</h2>
    <div class="teams">
      {#each sheets as { team, members, counted, total, won } (team)}
        <div class={['team paper stack', { won }]}>
          <h3>
            <TeamCard {team} />
            {#if won}<span class="badge"><Glyph name="crown" /> {t.winner}</span>{/if}
          </h3>
          <ul class="bare stack">
            {#each members as seat (seat)}
              <li>
                <Who {view} {seat} />
                {#if counted.includes(seat)}
                  <b>{view.counts[seat]}</b>
                {:else}
                  <span class="left-out"><small>{t.notCounted}</small> <s>{view.counts[seat]}</s></span>
                {/if}
              </li>
            {/each}
          </ul>
          <p class="sum">
            {counted.map((seat) => view.counts[seat]).join(' + ')} =
            <b>{t.cards(total)}</b>
          </p>
        </div>
      {/each}
    </div>
    <p class="why">{t.fewest} {players === 3 ? t.aloneRule : players % 2 ? t.oddRule : ''}</p>
  </section>
{/if}

<style>
  section {
    width: 100%;
  }
  :global(.shared) section {
    font-size: 1.25rem;
  }
  h2,
  .why {
    text-align: center;
  }
  h2 {
    font-size: 1.25em;
  }
  .why {
    color: var(--soft);
  }
  .teams {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    gap: 1rem;
    margin-top: 0.4em;
  }
  .team {
    --gap: 0.45em;
    position: relative;
    animation: turned 0.6s ease-out;
  }
  .won {
    box-shadow:
      0 0 0 0.22em var(--brass),
      var(--shadow);
  }
  h3 {
    font-size: 1.25em;
  }
  .badge {
    position: absolute;
    top: -0.9em;
    right: 0.6em;
    padding: 0.15em 0.6em;
    border-radius: 1em;
    color: var(--on-brass);
    background-color: var(--brass);
    font-size: 0.7em;
  }
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
  }
  b,
  .left-out {
    flex: none;
  }
  .left-out {
    color: var(--soft);
  }
  .sum {
    margin-top: auto;
    padding-top: 0.3em;
    border-top: 0.1em solid var(--line);
    text-align: right;
  }
  .sum b {
    font-size: 1.2em;
  }
  @keyframes turned {
    from {
      rotate: y 90deg;
    }
  }
</style>
