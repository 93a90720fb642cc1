<!-- @component The die, 1em wide. One, two or three pips call for the smallest, middle or largest value. -->
<script lang="ts">
  import { TARGETS, type Target } from './view';

  let { target, thrown = false }: { target?: Target; thrown?: boolean } = $props();

  const FACES = [[50], [31, 69], [27, 50, 73]];
</script>

<svg class={{ thrown }} viewBox="0 0 100 100" aria-hidden="true">
  {#if target}
    <rect class="side" x="3" y="9" width="94" height="89" rx="20" />
    <rect class="top" x="3" y="2" width="94" height="90" rx="20" />
    {#each FACES[TARGETS.indexOf(target)] as at (at)}<circle cx={at} cy={97 - at} r="10" />{/each}
  {:else}
    <path class="top" d="M50 6 90 27 50 49 10 27z" />
    <path class="side" d="M10 27 50 49V95L10 72z" />
    <path class="shade" d="M90 27 50 49V95L90 72z" />
    <ellipse cx="50" cy="27" rx="9" ry="5.5" />
    {#each [[21, 48], [39, 74], [60, 78], [70, 61], [80, 44]] as [cx, cy] (cx)}
      <ellipse {cx} {cy} rx="4.6" ry="6" />
    {/each}
  {/if}
</svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
    fill: #fff;
    filter: drop-shadow(0 0.03em 0.03em #0007);
  }
  path {
    stroke: #6f1a13;
    stroke-linejoin: round;
    stroke-width: 2.5;
  }
  .top {
    fill: #c93a2b;
  }
  .side {
    fill: #a02a1f;
  }
  .shade {
    fill: #852118;
  }
  .thrown {
    animation: throw 0.7s cubic-bezier(0.2, 0.8, 0.4, 1);
  }
  @keyframes throw {
    from {
      translate: 2.5em -0.6em;
      rotate: 620deg;
      scale: 1.4;
    }
  }
</style>
