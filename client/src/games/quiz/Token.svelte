<!-- @component A round token, 2.5em wide, in a seat's colour. Face down without a `face`; marked once `won` or not. -->
<script lang="ts">
  import Glyph from '../../ui/Glyph.svelte';
  import { seatColour } from '../../ui/seats';

  interface Props {
    seat: number;
    face?: number | string;
    won?: boolean;
    label?: string;
  }
  let { seat, face, won, label }: Props = $props();
</script>

<span
  class={['token serif', { lost: won === false }]}
  style:--colour={seatColour(seat)}
  role={label ? 'img' : undefined}
  aria-label={label}
>
  <span class="face">
    {#if face === undefined}<small><Glyph name="lock" /></small>{:else}{face}{/if}
  </span>
  {#if won !== undefined}<span class={['mark', { won }]}><Glyph name={won ? 'check' : 'cross'} /></span>{/if}
</span>

<style>
  .token {
    position: relative;
    display: inline-grid;
    flex: none;
    width: 2.5em;
    height: 2.5em;
    padding: 0.3em;
    border-radius: 50%;
    background: repeating-conic-gradient(from 10deg, var(--colour) 0 25deg, #fbf4e2 0 45deg);
    box-shadow:
      inset 0 0 0 0.06em #0005,
      0 0.14em 0 #0006;
    vertical-align: middle;
  }
  .face {
    display: grid;
    place-items: center;
    border-radius: 50%;
    color: #fff;
    background-color: var(--colour);
    box-shadow: inset 0 0 0 0.05em #fff7;
    font-size: 1.25em;
    font-variant-numeric: lining-nums;
    line-height: 1;
  }
  small {
    display: grid;
    font-size: 0.7em;
  }
  .lost {
    background: #4a4640;
    box-shadow: none;
  }
  .lost .face {
    color: #d9d3c7;
    background-color: #4a4640;
  }
  .mark {
    position: absolute;
    right: -0.25em;
    bottom: -0.25em;
    display: grid;
    border: 0.12em solid #fbf4e2;
    border-radius: 50%;
    color: #fff;
    background-color: #b3261a;
    font-size: 0.72em;
  }
  .won {
    background-color: #17753d;
  }
</style>
