/** Why a deck was refused or warned about, in the screen's language. */
import type { DeckWarning, Problem } from 'tablee-client';
import { number } from '../i18n/format';
import { language, texts } from '../i18n/language.svelte';
import { t } from './texts';

const SERVER_LANGUAGE = 'en';

/** The server words these itself, with more detail, so only the other languages have texts for them. */
export type ServerCause =
  | 'unavailable'
  | 'busy'
  | 'uploads'
  | 'stalled'
  | 'bytes'
  | 'unpacked'
  | 'rows'
  | 'files'
  | 'pictures'
  | 'picture_bytes'
  | 'pixels'
  | 'seconds'
  | 'memory'
  | 'shelf_full'
  | 'format'
  | 'encoding'
  | 'damaged'
  | 'password'
  | 'compression'
  | 'not_a_zip'
  | 'no_pictures'
  | 'empty'
  | 'columns'
  | 'columns_twice'
  | 'extra_cells'
  | 'cell_empty'
  | 'cell_error'
  | 'text_length'
  | 'year'
  | 'year_ambiguous'
  | 'number'
  | 'number_ambiguous'
  | 'units'
  | 'tied_values'
  | 'year_in_title'
  | 'same_items'
  | 'duplicate'
  | 'same_text'
  | 'no_header'
  | 'above_header'
  | 'column_chosen'
  | 'one_sheet'
  | 'not_a_card'
  | 'whole_lines'
  | 'joined_lines'
  | 'bullets'
  | 'ragged'
  | 'encoding_guessed'
  | 'garbled'
  | 'date_as_text'
  | 'date_cell'
  | 'odd_year'
  | 'read_as_decimals'
  | 'read_as_thousands'
  | 'not_a_picture'
  | 'damaged_picture'
  | 'more_warnings';

const causes: Partial<Record<string, string>> = texts('deckCauses');

/** In a cause's text, `{limit}` is filled in; `{megabytes}` and `{millions}` are the same number, in millions. */
export function cause(said: DeckWarning | Problem): string {
  if (language.current === SERVER_LANGUAGE && said.message) return said.message;
  const reason = said.reason ?? ('code' in said ? said.code : '');
  const known = causes[reason];
  if (!known) return said.message || reason;
  const limit = ('limit' in said && said.limit) || 0;
  const text = known.replace('{limit}', number(limit)).replace(/\{\w+\}/, number(limit / 1e6));
  return said.row ? t.row(said.row, text) : text;
}
