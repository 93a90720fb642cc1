import { texts } from '../../i18n/texts';

export const t = texts(
  {
    yours: (actions: string) => `Your move: ${actions}`,
    phase: (phase: string) => `Phase: ${phase}`,
    yes: 'yes',
    no: 'no',
    pick: (n: number) => `pick ${n}`,
    initials: (letters: string) => `Starts with one of: ${letters}`,
    goal: 'This game has no screen of its own here, so its moves are shown plainly.',
    steps: [
      'When it is your move, each thing that you may do is on a card of its own.',
      'Pick or write what the card asks for, then press its button. Every choice that is offered is legal.',
      'Under the cards is all that you are allowed to see of the game.',
    ],
    alt: 'Three choices, one of them ticked.',
  },
  {
    yours: (actions) => `À vous : ${actions}`,
    phase: (phase) => `Phase : ${phase}`,
    yes: 'oui',
    no: 'non',
    pick: (n) => `choisissez-en ${n}`,
    initials: (letters) => `Commence par : ${letters}`,
    goal: 'Ce jeu n’a pas d’écran à lui ici : ses coups sont présentés simplement.',
    steps: [
      'Quand c’est à vous, chaque coup possible a sa carte.',
      'Choisissez ou écrivez ce que la carte demande, puis appuyez sur son bouton. Tout choix proposé est permis.',
      'Sous les cartes se trouve tout ce que vous avez le droit de voir de la partie.',
    ],
    alt: 'Trois choix, dont un est coché.',
  },
);
