<!-- @component A seat's wooden token. It is decoration unless it has a `label`. -->
<script lang="ts">
  import { pawnAt } from './avatars.svelte';
  import Figure from './Figure.svelte';
  import type { PawnLook } from './pawns';

  interface Props {
    /** A seat, or the pawn itself for somebody who has none. */
    seat: number | PawnLook;
    size?: string;
    label?: string;
  }
  let { seat, size = '1.7em', label }: Props = $props();

  const { colour, figure } = $derived(typeof seat === 'number' ? pawnAt(seat) : seat);
</script>

<span
  style:background-color={colour}
  style:font-size={size}
  role={label ? 'img' : undefined}
  aria-label={label}
  title={label}
>
  <Figure path={figure} />
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1em;
    height: 1em;
    border: 0.055em solid #fbf4e2;
    border-radius: 50%;
    color: #fff;
    background-image: linear-gradient(#fff3, #0000 55%);
    box-shadow: 0 0.06em 0.06em #0007;
    vertical-align: middle;
  }
  span :global(svg) {
    font-size: 0.64em;
  }
</style>
