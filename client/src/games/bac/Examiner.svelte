<!-- @component The black pawn in its mortarboard, as a piece of SVG about 90 units wide around the origin. -->
<script lang="ts"></script>

<ellipse cy="39" rx="36" ry="8" fill="#0005" />
<g fill="#17130f" stroke="#fbf4e2" stroke-width="3.5" stroke-linejoin="round">
  <path d="M-31 40c0-16 17-17 21-37h20c4 20 21 21 21 37z" />
  <circle cy="-11" r="21" />
  <path d="M0-48l39 14L0-20l-39-14z" />
</g>
<g fill="none" stroke="#f5c65d" stroke-width="3" stroke-linecap="round">
  <circle cx="-8" cy="-7" r="5.5" />
  <circle cx="8" cy="-7" r="5.5" />
  <path d="M0-35l-31 5v15" />
</g>
