<script lang="ts">
  import { texts } from '../i18n/texts';

  const t = texts(
    {
      figures:
        'The silhouettes in the pictures, on the tokens and on the boxes, recoloured and arranged, are by Lorc, Delapouite and the other artists of',
      font: 'The typeface is Young Serif, by the Young Serif Project Authors',
      cards: 'The cards, and the scenes of the pictures, are model-written.',
    },
    {
      figures:
        'Les silhouettes des images, des jetons et des boîtes, recolorées et assemblées, sont de Lorc, de Delapouite et des autres artistes de',
      font: 'La police est Young Serif, des auteurs du projet Young Serif',
      cards: 'Les cartes, et les scènes des images, sont écrites par un modèle de langage.',
    },
  );
</script>

<div class="stack">
  <p>
    {t.figures}
    <a href="https://game-icons.net" target="_blank">game-icons.net</a>
    (<a href="https://creativecommons.org/licenses/by/3.0/" target="_blank">CC BY 3.0</a>).
  </p>
  <p>{t.font} (<a href="https://openfontlicense.org" target="_blank">SIL Open Font License 1.1</a>).</p>
  <p>{t.cards}</p>
</div>
