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
  },
  {
    not_offered: () => 'Ce n’est pas à vous de jouer.',
    length: () => 'Ce texte est trop court ou trop long.',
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
