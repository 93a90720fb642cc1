import { count, list, texts } from '../../i18n/texts';

export const t = texts(
  {
    bc: 'BC',
    before: (year: string) => `Before ${year}`,
    after: (year: string) => `After ${year}`,
    between: (early: string, late: string) => `Between ${early} and ${late}`,

    yourTurn: 'Put one of your cards in the line',
    theirTurn: (name: string) => `${name} is placing a card`,
    over: 'The line is finished',
    round: (round: number) => `Round ${round}`,
    playOff: 'play-off',
    left: (n: number) => (n ? `${count(n, 'card')} left` : 'no card left'),
    out: 'Out',

    line: 'The line, earliest first',
    hand: 'Your cards',
    handOf: (name: string) => `${name}’s cards`,
    others: 'The other hands',
    hands: 'The hands',
    pickCard: 'Tap a card, or drag it into the line.',
    pickGap: 'Now tap the gap where it belongs.',
    whichCard: 'Which card goes here?',
    turnOver: 'Turn it over',
    jump: 'Go to a date',
    drawn: 'New',
    opening: 'One date starts the line. All the others are hidden.',
    earlier: 'Earlier',
    later: 'Later',

    right: 'Right!',
    wrong: 'Wrong',
    stays: 'One card fewer.',
    draws: 'Discarded, one drawn.',
    late: 'Too late: the turn is lost.',
    tried: (name: string, card: string, place: string) => `${name} placed “${card}”. ${place}?`,
    placed: (card: string, place: string) => `“${card}”: ${place}`,
    emptied: (names: string[]) =>
      `${list(names)} ${names.length > 1 ? 'have' : 'has'} no card left. The round is played to its end.`,
    tied: (names: string[]) => `Play-off between ${list(names)}: one card each.`,
    youAreOut: 'You are out: others finished first.',

    alone: (name: string, round: number) => `At the end of round ${round}, only ${name} had no card left.`,
    shared: (names: string[]) => `${list(names)} finished together, with too few cards left for a play-off.`,
    span: (cards: number, early: string, late: string) =>
      `${cards} cards in the line, from ${early} to ${late}.`,

    goal: 'Be the only one to get rid of all your cards, by putting them in order of date.',
    steps: [
      'Everybody sees what each card says. Nobody sees its date, not even you.',
      'On your turn, put one card in a gap of the line, and turn it over.',
      'Right: it stays, and the line gets harder. Wrong: you discard it and draw another.',
      'When a round ends with one player alone out of cards, that player wins.',
    ],
    notes: [
      'If several finish in the same round, the others are out, and they play on with one new card each.',
      'Next to a card of the same year, both sides are right. If the sand runs out, you lose your turn.',
    ],
    picture: 'A card with a hidden date is put between a card of 1789 and a card of 1969.',
    examples: ['The Bastille falls', 'The Eiffel Tower opens', 'A walk on the Moon'],
  },
  {
    bc: 'av. J.-C.',
    before: (year) => `Avant ${year}`,
    after: (year) => `Après ${year}`,
    between: (early, late) => `Entre ${early} et ${late}`,

    yourTurn: 'Placez une de vos cartes dans la frise',
    theirTurn: (name) => `${name} place une carte`,
    over: 'La frise est terminée',
    round: (round) => `Manche ${round}`,
    playOff: 'départage',
    left: (n) => (n ? `encore ${count(n, 'carte')}` : 'plus de carte'),
    out: 'Hors jeu',

    line: 'La frise, du plus ancien au plus récent',
    hand: 'Vos cartes',
    handOf: (name) => `Cartes de ${name}`,
    others: 'Les cartes des autres',
    hands: 'Les cartes de chacun',
    pickCard: 'Touchez une carte, ou faites-la glisser.',
    pickGap: 'Touchez maintenant sa place dans la frise.',
    whichCard: 'Quelle carte va ici ?',
    turnOver: 'La retourner',
    jump: 'Aller à une date',
    drawn: 'Piochée',
    opening: 'Une date ouvre la frise. Toutes les autres sont cachées.',
    earlier: 'Plus tôt',
    later: 'Plus tard',

    right: 'Juste !',
    wrong: 'Raté',
    stays: 'Une carte de moins.',
    draws: 'Défaussée, une piochée.',
    late: 'Trop tard : le tour est perdu.',
    tried: (name, card, place) => `${name} a placé « ${card} ». ${place} ?`,
    placed: (card, place) => `« ${card} » : ${place}`,
    emptied: (names) =>
      `${list(names)} ${names.length > 1 ? 'n’ont' : 'n’a'} plus de carte. On finit la manche.`,
    tied: (names) => `Départage entre ${list(names)} : une carte par personne.`,
    youAreOut: 'Vous êtes hors jeu : d’autres ont fini avant vous.',

    alone: (name, round) =>
      `À la fin de la manche ${round}, ${name} n’avait plus de carte, et personne d’autre.`,
    shared: (names) => `${list(names)} ont fini ensemble, sans assez de cartes pour un départage.`,
    span: (cards, early, late) => `${cards} cartes dans la frise : ${early} – ${late}`,

    goal: 'Débarrassez-vous de vos cartes avant les autres, en les rangeant par date.',
    steps: [
      'Tout le monde lit toutes les cartes. Personne n’en voit la date, pas même vous.',
      'À votre tour, glissez une carte dans la frise, puis retournez-la.',
      'Juste : elle reste, et la frise se resserre. Raté : vous la défaussez et en piochez une autre.',
      'Quand une manche s’achève avec une seule personne sans carte, celle-ci gagne.',
    ],
    notes: [
      'Si plusieurs finissent dans la même manche, les autres sont hors jeu, et le départage se joue avec une carte par personne.',
      'À côté d’une carte de la même année, les deux côtés sont justes. Sablier écoulé : le tour est perdu.',
    ],
    picture: 'Une carte à la date cachée se glisse entre une carte de 1789 et une carte de 1969.',
    examples: ['La Bastille tombe', 'La tour Eiffel ouvre', 'On marche sur la Lune'],
  },
);
