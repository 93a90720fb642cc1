<!-- @component The sand that is left, on the server's clock. -->
<script lang="ts">
  import { texts } from '../i18n/language.svelte';

  interface Props {
    deadline: number;
    /** The whole time of this step, in ms. */
    sand: number;
    now: () => number;
    /** Called once, as the last seconds begin. */
    onhurry?: () => void;
  }
  let { deadline, sand, now, onhurry }: Props = $props();

  const HURRY_SECONDS = 5;
  const t = texts('hourglass');

  let tick = $state(0);
  const left = $derived.by(() => (void tick, Math.max(0, Math.min(sand, deadline - now()))));
  const seconds = $derived(Math.ceil(left / 1000));
  const hurry = $derived(seconds <= HURRY_SECONDS);
  const shown = $derived(
    seconds < 100 ? seconds : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
  );
  const part = $derived(left / sand);
  const id = $props.id();

  $effect(() => {
    const timer = setInterval(() => {
      const before = hurry;
      tick += 1;
      if (hurry && !before) onhurry?.();
    }, 250);
    return () => clearInterval(timer);
  });
</script>

<div class={{ hurry }} role="timer" aria-label={t.left(seconds)}>
  <svg viewBox="0 0 30 44" aria-hidden="true">
    <clipPath {id}>
      <path d="M5 4h20c0 11-8.5 13-8.5 18S25 29 25 40H5c0-11 8.5-13 8.5-18S5 15 5 4z" />
    </clipPath>
    <g clip-path="url(#{id})">
      <rect class="glass" width="30" height="44" />
      <rect class="sand" y={22 - 15 * Math.sqrt(part)} width="30" height={15 * Math.sqrt(part)} />
      <path class="sand" d="M0 44V{43 - 12 * (1 - part)}l15 -4 15 4V44z" />
      {#if left}<rect class="sand" x="14.4" y="21" width="1.2" height="19" />{/if}
    </g>
    <path class="frame" d="M2 2.5h26M2 41.5h26" />
  </svg>
  <b class="serif">{shown}</b>
</div>

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.2em;
    padding: 0.25em 0.45em 0.25em 0.35em;
    border-radius: 0.5em;
    color: #fdf6e3;
    background-color: #33200f;
  }
  .hurry {
    background-color: var(--wax);
  }
  svg {
    height: 2.1em;
  }
  .glass {
    fill: #ffffff45;
  }
  .sand {
    fill: #f5c65d;
  }
  .frame {
    stroke: #d9a05b;
    stroke-width: 3.5;
    stroke-linecap: round;
  }
  b {
    min-width: 1.25em;
    font-size: 1.25em;
    font-variant-numeric: lining-nums tabular-nums;
    text-align: center;
    white-space: nowrap;
  }
</style>
