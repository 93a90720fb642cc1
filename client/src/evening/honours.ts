/** A played match's awards, in words and ready to be shown. */
import company from 'figure:three-friends';
import ribbon from 'figure:ribbon-medal';
import type { Award, PlayedMatch, RoomView } from 'tablee-client';
import { boxOf } from '../games/catalogue.svelte';
import type { AwardTexts } from '../games/contract';
import { list } from '../i18n/format';
import { personWithId } from '../people/roster';
import { PAWNS, pawnsOfSeats, type PawnLook } from '../ui/pawns';
import { t } from './texts';

export interface Honour {
  award: string;
  title: string;
  /** What earned it. */
  why: string;
  image: string | null;
  figure: string;
  /** Several for a team, and for those who earned nothing else. */
  people: string[];
  names: string;
}

const FOR_TAKING_PART = 'good_company';
const NAMED = 6;
const medals = import.meta.glob<Record<string, string>>('../games/*/medals.ts', {
  eager: true,
  import: 'default',
});

const own = <Value>(known: Record<string, Value> | undefined, key: string): Value | undefined =>
  known?.[key] && !(key in Object.prototype) ? known[key] : undefined;

/** An award that this app does not know is shown by its own word. */
function worded(game: string, { award, about }: Award): Pick<Honour, 'title' | 'why'> {
  const known: AwardTexts | undefined =
    award === FOR_TAKING_PART ? t.company : own(boxOf(game).awards, award);
  if (known) return { title: known.title, why: known.why(about ?? '') };
  const words = award.replaceAll('_', ' ');
  return { title: words.charAt(0).toUpperCase() + words.slice(1), why: about ?? '' };
}

function shortened(names: string[]): string {
  return list(
    names.length > NAMED ? [...names.slice(0, NAMED - 1), t.others(names.length - NAMED + 1)] : names,
  );
}

const namesOf = (match: PlayedMatch, people: string[]) => people.flatMap((id) => match.names[id] ?? []);

export function honoursOf(match: PlayedMatch): Honour[] {
  const awards = [...new Set(match.awards.map(({ award }) => award))].sort(
    (a, b) => Number(a === FOR_TAKING_PART) - Number(b === FOR_TAKING_PART),
  );
  return awards.map((award) => {
    const given = match.awards.filter((one) => one.award === award);
    const people = given.map(({ player }) => player);
    const medal = own(medals[`../games/${match.game}/medals.ts`], award);
    return {
      award,
      ...worded(match.game, given[0]),
      image: given[0].image,
      figure: medal ?? (award === FOR_TAKING_PART ? company : ribbon),
      people,
      names: shortened(namesOf(match, people)),
    };
  });
}

/** "Ana wins", "Ana and Bob win". */
export function verdictOf(match: PlayedMatch): string {
  const names = [...namesOf(match, match.winners), ...match.bots];
  return names.length ? t.won(shortened(names), names.length) : t.nobodyWon;
}

/** The pawns of these people, once each. Somebody who has left, or has neither seat nor avatar, has none. */
export function pawnsOf(view: RoomView, people: string[]): PawnLook[] {
  const seated = pawnsOfSeats(view.players);
  const pawns = people.flatMap(
    (id) =>
      seated[view.players.findIndex(({ members }) => members.some((member) => member.id === id))] ??
      PAWNS.find(({ name }) => name === personWithId(view, id)?.avatar) ??
      [],
  );
  return [...new Set(pawns)];
}
