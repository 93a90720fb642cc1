import type { GameInfo, RoomView } from 'tablee-client';
import { nameOf } from '../games/reading';
import { count, texts } from '../i18n/texts';

const t = texts(
  {
    more: (n: number) => `${count(n, 'more player')} needed.`,
    moreHost: 'Invite friends, or add a bot.',
    fewer: (n: number) => `${count(n, 'player')} too many for this game.`,
    fewerHost: 'Pick who sits out, in the list of players.',
    ready: 'Deal when everybody is here.',
    waiting: (host: string) => `Waiting for ${host} to deal.`,
    nobody: 'The first to sit down is the host.',
  },
  {
    more: (n) => `Il manque ${count(n, 'joueur')}.`,
    moreHost: 'Invitez des amis, ou ajoutez un robot.',
    fewer: (n) => `${count(n, 'joueur')} de trop pour ce jeu.`,
    fewerHost: 'Choisissez dans la liste qui passe sur le banc.',
    ready: 'Distribuez quand tout le monde est là.',
    waiting: (host) => `C’est à ${host} de distribuer.`,
    nobody: 'La première personne assise sera l’hôte.',
  },
);

/** Whether the cards can be dealt, and what this viewer should know or do about it. */
export function readiness(view: RoomView, game: GameInfo): { ready: boolean; text: string } {
  const { host } = view.room;
  const missing = game.min_players - view.players.length;
  const extra = view.players.length - game.max_players;
  const advised = (text: string, advice: string) => (view.you === host ? `${text} ${advice}` : text);
  if (host === null) return { ready: false, text: t.nobody };
  if (missing > 0) return { ready: false, text: advised(t.more(missing), t.moreHost) };
  if (extra > 0) return { ready: false, text: advised(t.fewer(extra), t.fewerHost) };
  return { ready: true, text: view.you === host ? t.ready : t.waiting(nameOf(view, host)) };
}
