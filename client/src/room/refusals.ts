/** Says, in the screen's language, why something did not happen. */
import { Disconnected, Refused, type ErrorCode } from 'tablee-client';
import { texts } from '../i18n/texts';

const byCode = texts<Record<ErrorCode, string>>(
  {
    bad_message: 'The server could not read that. Shorten it, or reload the page.',
    no_room: 'This room does not exist, or has expired.',
    not_joined: 'You need a seat to do that.',
    bad_token: 'That seat is no longer yours. You can sit down again.',
    name_taken: 'Somebody here already has that name.',
    room_full: 'This room is full.',
    locked: 'The host has locked this room.',
    started: 'That cannot be done during a match.',
    not_host: 'Only the host can do that.',
    player_count: 'This game cannot be played with that many players.',
    paused: 'The match is paused.',
    stale: 'The game had moved on, so that move was not played.',
    late: 'Too late: the sand had run out.',
    illegal: 'That is not allowed right now.',
    rate_limited: 'Too many requests for the server’s limit. Wait a moment.',
    unavailable: 'The server is unavailable for the moment.',
  },
  {
    bad_message: 'Le serveur n’a pas pu lire cela. Raccourcissez, ou rechargez la page.',
    no_room: 'Cette table n’existe pas, ou a expiré.',
    not_joined: 'Il faut une place à table pour cela.',
    bad_token: 'Cette place n’est plus la vôtre. Vous pouvez vous rasseoir.',
    name_taken: 'Quelqu’un porte déjà ce nom ici.',
    room_full: 'Cette table est complète.',
    locked: 'L’hôte a fermé cette table.',
    started: 'Impossible pendant une partie.',
    not_host: 'Seul l’hôte peut le faire.',
    player_count: 'Ce jeu ne se joue pas à ce nombre de joueurs.',
    paused: 'La partie est en pause.',
    stale: 'La partie avait avancé : ce coup n’a pas été joué.',
    late: 'Trop tard : le sablier était vide.',
    illegal: 'Ce n’est pas permis pour le moment.',
    rate_limited: 'Trop de demandes pour la limite du serveur. Patientez un instant.',
    unavailable: 'Le serveur est indisponible pour le moment.',
  },
);

const byReason = texts<Record<string, ((limit?: number) => string) | undefined>>(
  {
    not_offered: () => 'It is not your move.',
    length: () => 'That text is too short or too long.',
    name: (limit) => `A name needs something visible in it, and has ${limit} characters at most.`,
    people: (limit) => `A room holds ${limit} people at most.`,
    watchers: () => 'This room has all the watchers it can take.',
    too_few: (limit) => `This game needs at least ${limit} players.`,
    too_many: (limit) => `This game takes ${limit} players at most. Pick who sits out.`,
    deck_too_small: (limit) => `There are too few cards for this many players: ${limit} are needed.`,
    no_deck: () => 'That deck has expired. Bring it again, or go back to the game’s own cards.',
    bad_option: () => 'This game cannot take that setting.',
    no_match: () => 'No match is being played.',
    not_paused: () => 'The match has already resumed.',
    longest_hourglass: (limit) => `The hourglass lasts ${limit} s at most.`,
    not_seated: () => 'That is only for somebody who has a seat.',
    not_on_bench: () => 'That is only for somebody on the bench.',
    no_such_player: () => 'That person is no longer here.',
    seat_in_use: () => 'Somebody is playing in that seat.',
    fault: () => 'The server failed on that, and nothing has changed.',
  },
  {
    not_offered: () => 'Ce n’est pas à vous de jouer.',
    length: () => 'Ce texte est trop court ou trop long.',
    name: (limit) => `Un nom doit contenir quelque chose de visible, en ${limit} caractères au plus.`,
    people: (limit) => `Une table accueille ${limit} personnes au plus.`,
    watchers: () => 'Cette table ne peut pas avoir plus de spectateurs.',
    too_few: (limit) => `Il faut au moins ${limit} joueurs pour ce jeu.`,
    too_many: (limit) => `Ce jeu se joue à ${limit} au plus. Choisissez qui passe sur le banc.`,
    deck_too_small: (limit) => `Il y a trop peu de cartes pour autant de joueurs : il en faut ${limit}.`,
    no_deck: () => 'Ce paquet a expiré. Apportez-le de nouveau, ou reprenez les cartes du jeu.',
    bad_option: () => 'Ce jeu n’accepte pas ce réglage.',
    no_match: () => 'Aucune partie n’est en cours.',
    not_paused: () => 'La partie a déjà repris.',
    longest_hourglass: (limit) => `Le sablier dure ${limit} s au plus.`,
    not_seated: () => 'Cela ne vaut que pour une personne assise.',
    not_on_bench: () => 'Cela ne vaut que pour une personne sur le banc.',
    no_such_player: () => 'Cette personne n’est plus là.',
    seat_in_use: () => 'Quelqu’un joue à cette place.',
    fault: () => 'Le serveur a échoué, et rien n’a changé.',
  },
);

const t = texts(
  {
    kicked: 'The host removed you from this room.',
    unreachable: 'The server does not answer. Check your connection, then try again.',
    retry: (seconds: number) => `Too many requests for the server’s limit. Wait ${seconds} s.`,
  },
  {
    kicked: 'L’hôte vous a fait quitter cette table.',
    unreachable: 'Le serveur ne répond pas. Vérifiez votre connexion, puis réessayez.',
    retry: (seconds) => `Trop de demandes pour la limite du serveur. Patientez ${seconds} s.`,
  },
);

export function explained(cause: unknown): string {
  if (!(cause instanceof Refused)) {
    return cause instanceof Disconnected && cause.why === 'kicked' ? t.kicked : t.unreachable;
  }
  if (cause.code === 'rate_limited' && cause.retryMs) return t.retry(Math.ceil(cause.retryMs / 1000));
  const known = byReason[cause.reason ?? '']?.(cause.limit);
  // A cause that this app has never heard of is better said in English than not at all.
  const vague = cause.code === 'illegal' && cause.reason;
  return known ?? (vague ? cause.message : (byCode[cause.code as ErrorCode] ?? cause.message));
}
