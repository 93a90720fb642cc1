import type { GameInfo } from 'tablee-client';
import type { KnownDeck } from './recent.svelte';
import { t } from './texts';

/** Says for how many players a deck is enough by itself, and that ours make up the rest. */
export function enough(deck: KnownDeck, { columns, min_players, max_players }: GameInfo): string {
  if (!columns.length) return t.toppedUp;
  // A deck that was remembered before `enough_for` existed only has `seats`.
  const players =
    deck.enough_for ?? Array.from({ length: deck.seats }, (_, n) => n + 1).slice(min_players - 1);
  if (!players.length) return t.tooFew;
  if (players.length > max_players - min_players) return t.enoughForAll;
  const [fewest, most] = [players[0], players[players.length - 1]];
  const isRange = players.length > 2 && most - fewest + 1 === players.length;
  return t.enoughFor(isRange ? t.range(fewest, most) : t.oneOf(players.map(String)));
}
