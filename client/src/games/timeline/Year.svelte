<!-- @component A card's date on its enamel plate: hidden without `year`, and turned over when `turning`. -->
<script lang="ts">
  import { dayAndMonth, type CardDate } from './dates';
  import { t } from './texts';
  import { TURNED } from './view';

  let { year, month, day, turning = false }: Partial<CardDate> & { turning?: boolean } = $props();
</script>

<span class={['year serif', { turning }]} style:--beat={TURNED}>
  {#if year !== undefined}
    <span class="face">
      {#if month}<small class="day">{dayAndMonth({ month, day }, 'short')} </small>{/if}
      {Math.abs(year)}{#if year < 0}<small> {t.bc}</small>{/if}
    </span>
  {/if}
  {#if year === undefined || turning}<span class="face back" aria-hidden="true">?</span>{/if}
</span>

<style>
  .year {
    display: grid;
    flex: none;
    min-width: 3.1em;
    perspective: 20em;
  }
  .face {
    display: flex;
    flex-wrap: wrap;
    grid-area: 1 / 1;
    place-content: center;
    align-items: baseline;
    column-gap: 0.25em;
    padding: 0.15em 0.25em;
    border-radius: 0.3em;
    color: #fdf6e3;
    background-color: #23405f;
    box-shadow: inset 0 0 0 0.07em #fdf6e355;
    font-variant-numeric: lining-nums;
    line-height: 1.05;
    white-space: nowrap;
    backface-visibility: hidden;
  }
  small {
    font: 600 0.55em var(--sans);
  }
  .day {
    font-size: 0.68em;
  }
  .back {
    background-color: #8c2a22;
  }
  .turning .face {
    animation: turn-up 0.5s calc(var(--beat) * var(--beat-time)) backwards ease-in-out;
  }
  .turning .back {
    visibility: hidden;
    animation-name: turn-down;
  }
  @keyframes turn-up {
    from {
      rotate: y -180deg;
    }
  }
  @keyframes turn-down {
    from {
      visibility: visible;
    }
    to {
      rotate: y 180deg;
    }
  }
</style>
