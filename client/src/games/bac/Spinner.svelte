<!-- @component The wheel that says how far the examiner may go. Its needle spins once, as it appears. -->
<script lang="ts">
  import { t } from './texts';

  let { spin, turn }: { spin: number; turn: number } = $props();

  const SECTORS = [0, 1, 2, 3, 4, 5];
  const FILLS = ['#a82f24', '#1b6a3d', '#24548f'];
  const stop = $derived(spin - 1 + 3 * (turn % 2));
</script>

<div>
  <svg viewBox="-54 -54 108 108" role="img" aria-label={t.spun(spin)}>
    <circle r="53" fill="#a87618" />
    {#each SECTORS as sector (sector)}
      {const angle = $derived((sector * Math.PI) / 3)}
      <path
        d="M0 0L-24.5-42.4A49 49 0 0 1 24.5-42.4z"
        transform="rotate({sector * 60})"
        fill={FILLS[sector % 3]}
        stroke="#fbf4e2"
      />
      <text x={36 * Math.sin(angle)} y={6.5 - 36 * Math.cos(angle)}>{(sector % 3) + 1}</text>
    {/each}
    <path class="needle" style:rotate="{stop * 60}deg" d="M0-28l7 28-7 11-7-11z" />
    <circle r="3" fill="#2b1c05" />
  </svg>
  <b class="serif" aria-hidden="true">{spin}</b>
</div>

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.5em;
  }
  svg {
    width: 4.5em;
  }
  text {
    fill: #fff;
    font: 19px var(--serif);
    text-anchor: middle;
  }
  .needle {
    fill: #f5c65d;
    stroke: #2b1c05;
    animation: spin 1.3s cubic-bezier(0.15, 0.7, 0.25, 1);
  }
  b {
    font-size: 2.2em;
    animation: show 0.2s 1.2s backwards;
  }
  @keyframes spin {
    from {
      rotate: -1080deg;
    }
  }
  @keyframes show {
    from {
      opacity: 0;
    }
  }
</style>
