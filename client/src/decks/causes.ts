/** Why a deck or a card was refused or warned about, in the screen's language. */
import { number } from '../i18n/format';
import { texts } from '../i18n/language.svelte';
import { t } from './texts';

export interface Said {
  code?: string;
  reason?: string | null;
  message: string;
  row?: number | null;
  about?: string | null;
  limit?: number | null;
}

const FIELD = /\{(\w+)\}/g;
const LEFT_OUT = ['duplicate', 'not_a_picture', 'damaged_picture', 'picture_missing'];

const causes: Partial<Record<string, string | string[]>> = texts('deckCauses');

/**
 * Fills in `{about}`, `{limit}`, and `{millions}`, which is the limit in millions. Of several texts, it takes
 * the first whose fields are all known. Where the catalogue has none, the server's English is shown.
 */
export function causeAlone({ code, reason, message, about, limit }: Said): string {
  const known = causes[reason ?? code ?? ''];
  if (!known) return message.replace(/^Row \d+: /, '');
  const fields: Record<string, string | null | undefined> = {
    about,
    limit: limit == null ? null : number(limit),
    millions: limit == null ? null : number(limit / 1e6),
  };
  const choices = [known].flat();
  const fitting = choices.find((text) => [...text.matchAll(FIELD)].every(([, name]) => fields[name]));
  return (fitting ?? choices[choices.length - 1]).replace(FIELD, (_, name) => fields[name] ?? '');
}

export const cause = (said: Said): string =>
  said.row ? t.row(said.row, causeAlone(said)) : causeAlone(said);

export const isLeftOut = ({ reason }: Said): boolean => LEFT_OUT.includes(reason ?? '');

/** A warning about a file. The server's own message already says when something was left out. */
export const warning = (said: Said): string =>
  isLeftOut(said) && causes[said.reason ?? ''] ? `${cause(said)} ${t.leftOut}` : cause(said);
