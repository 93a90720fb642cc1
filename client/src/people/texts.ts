import type { Guest, Player } from 'tablee-client';
import { count, texts } from '../i18n/texts';

export const t = texts(
  {
    you: 'you',
    host: 'host',
    bot: 'bot',
    offline: 'away',
    covered: 'a bot is covering',
    awaited: 'to move',
    wins: (n: number) => count(n, 'win'),
    bench: 'On the bench',
    manage: (name: string) => `Manage ${name}`,
    makeHost: 'Make host',
    cover: 'Let a bot cover',
    sitOut: 'Sit out',
    sitIn: 'Give a seat',
    replace: (name: string) => `Take over from ${name}`,
    kick: 'Remove',
    kickSure: (name: string) => `Remove ${name} from the room?`,
    seats: 'Players',
  },
  {
    you: 'vous',
    host: 'hôte',
    bot: 'robot',
    offline: 'hors ligne',
    covered: 'un robot assure l’intérim',
    awaited: 'doit jouer',
    wins: (n) => count(n, 'victoire'),
    bench: 'Sur le banc',
    manage: (name) => `Gérer ${name}`,
    makeHost: 'Nommer hôte',
    cover: 'Faire jouer un robot',
    sitOut: 'Mettre sur le banc',
    sitIn: 'Donner une place',
    replace: (name) => `Remplacer ${name}`,
    kick: 'Exclure',
    kickSure: (name) => `Exclure ${name} de la table ?`,
    seats: 'Joueurs',
  },
);

/** Whether somebody is there in person, in words: nothing when they are. */
export function presence(person: Player | Guest): string {
  if ('bot' in person && person.bot) return t.bot;
  if ('covered' in person && person.covered) return t.covered;
  return person.online ? '' : t.offline;
}
