<!-- @component A seat's inkwell, as a piece of SVG about 90 units wide around the origin. -->
<script lang="ts">
  import { seatColour, seatFigure } from '../../ui/seats';

  let { seat }: { seat: number } = $props();
</script>

<ellipse cy="38" rx="42" ry="9" fill="#0005" />
<path
  d="M-15-30v7C-32-20-40-12-40 2v26q0 11 11 11h58q11 0 11-11V2c0-14-8-22-25-25v-7z"
  fill={seatColour(seat)}
  stroke="#fbf4e2"
  stroke-width="4"
/>
<path d="M-32 22V2q0-9 8-13" fill="none" stroke="#fff7" stroke-width="4" stroke-linecap="round" />
<rect x="-21" y="-42" width="42" height="14" rx="5" fill="#2b2118" stroke="#fbf4e2" stroke-width="3" />
<path d={seatFigure(seat)} fill="#fff" transform="translate(-22 -15) scale(0.094)" />
