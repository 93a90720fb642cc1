/** Why a deck was refused or warned about, in the screen's language. The server says it in English. */
import type { DeckWarning, Problem } from 'tablee-client';
import { language } from '../i18n/language.svelte';
import { number } from '../i18n/texts';

const ENGLISH: Record<string, string> = {
  network: 'The server could not be reached. Try again.',
  proxy: 'The file is larger than this server accepts.',
  one_file: 'Choose one table at a time.',
  unreadable: 'The browser could not open the file. Choose it again.',
  no_deck: 'No deck has this id. It may have expired.',
  other_game: 'This deck is for another game.',
};

/** `{limit}` is filled in; `{megabytes}` and `{millions}` are the same number, in millions. */
const FRENCH: Record<string, string> = {
  network: 'Le serveur ne répond pas. Réessayez.',
  proxy: 'Le fichier est trop gros pour ce serveur.',
  one_file: 'Choisissez un seul tableau à la fois.',
  unreadable: 'Le navigateur n’a pas pu ouvrir le fichier. Choisissez-le de nouveau.',
  no_deck: 'Aucun paquet n’a cet identifiant. Il a peut-être expiré.',
  other_game: 'Ce paquet est fait pour un autre jeu.',
  unavailable: 'Le serveur est indisponible. Réessayez dans un instant.',
  busy: 'Le serveur lit déjà trop de paquets. Réessayez dans un instant.',
  uploads: 'Trop de paquets ont été envoyés depuis votre adresse. Réessayez dans une minute.',
  stalled: 'L’envoi s’est interrompu. Recommencez.',

  bytes: 'Le fichier dépasse la limite de {megabytes} Mo.',
  unpacked: 'Une fois décompressé, le fichier dépasse la limite de {megabytes} Mo.',
  rows: 'Le tableau dépasse la limite de {limit} lignes.',
  files: 'Le zip dépasse la limite de {limit} fichiers.',
  pictures: 'La limite est de {limit} images.',
  picture_bytes: 'Une image dépasse la limite de {megabytes} Mo.',
  pixels: 'Une image dépasse la limite de {millions} millions de pixels.',
  seconds: 'La lecture du fichier dépasse la limite de {limit} secondes.',
  memory: 'La lecture du fichier dépasse la limite de {megabytes} Mo de mémoire.',
  shelf_full: 'Avec ce paquet, ceux du serveur dépasseraient la limite de {megabytes} Mo.',

  format: 'Ce format ne se lit pas. Enregistrez le tableau en xlsx ou en CSV.',
  encoding: 'Les accents sont illisibles. Enregistrez le fichier en xlsx ou en CSV UTF-8.',
  damaged: 'Le fichier est abîmé ou incomplet. Enregistrez-le de nouveau.',
  password: 'Le fichier est protégé par un mot de passe. Enregistrez-le sans.',
  compression: 'Ce zip utilise une compression rare. Refaites un zip ordinaire.',
  not_a_zip: 'Il faut des images JPEG, PNG, WebP ou HEIC, ou un zip qui en contient.',
  no_pictures: 'Aucune image JPEG, PNG, WebP ou HEIC n’a pu être lue.',
  empty: 'Le fichier ne contient aucune carte.',
  columns: 'Il manque une colonne, ou la ligne des en-têtes. Reprenez ceux du modèle.',
  columns_twice: 'Deux colonnes ont le même en-tête. Renommez-en une.',
  extra_cells: 'Il y a plus de cases que de colonnes. Mettez entre guillemets "…" un texte à virgule.',
  cell_empty: 'Une case obligatoire est vide.',
  cell_error: 'Une case contient une erreur, une heure ou une formule sans résultat.',
  text_length: 'Un texte dépasse la limite de {limit} caractères.',
  year: 'Ce n’est pas une année. Écrivez 1789, -52, 52 av. J.-C. ou 14/07/1789.',
  year_ambiguous: 'L’année peut se lire de deux façons. Écrivez-la en entier, avec des chiffres seulement.',
  number: 'Une valeur n’est pas un nombre. Écrivez 8849 ou 2,5.',
  number_ambiguous:
    'Décimales ou milliers ? Retirez le séparateur des milliers, ou ajoutez un 0 après les décimales.',
  units: 'Les valeurs n’ont pas toutes la même unité. Écrivez-les sans unité.',
  tied_values: 'Deux valeurs sont égales : il n’y a pas une seule bonne réponse.',

  year_in_title: 'Le titre semble contenir une année, qui peut trahir la date.',
  same_items: 'Deux des trois propositions ont le même nom.',
  duplicate: 'Ce doublon a été laissé de côté.',
  same_text: 'Une autre ligne a le même texte, avec une autre réponse.',
  no_header: 'Faute d’en-têtes connus, les colonnes ont été lues dans cet ordre :',
  above_header: 'Ce qui précède les en-têtes a été laissé de côté.',
  column_chosen: 'Deux colonnes pouvaient convenir. Celle-ci a été lue :',
  one_sheet: 'Une seule feuille a été lue :',
  not_a_card: 'Cette ligne n’est pas une carte : elle a été laissée de côté.',
  whole_lines: 'Chaque ligne entière fait une carte. Si ce sont des colonnes, donnez-leur des en-têtes.',
  joined_lines: 'Plusieurs lignes entre guillemets ont été lues comme une seule carte.',
  bullets: 'Les puces ou les numéros en début de ligne ont été retirés.',
  ragged: 'Cette ligne est plus longue que d’autres : une virgule a peut-être coupé un texte ou un nombre.',
  encoding_guessed: 'L’encodage a été deviné : vérifiez les accents, ou enregistrez en xlsx ou en CSV UTF-8.',
  garbled: 'Des accents semblent abîmés.',
  date_as_text: 'Le tableur a changé un texte en date.',
  date_cell: 'Cette date est peut-être une simple année, tapée dans une case au format date.',
  odd_year: 'L’année paraît improbable.',
  read_as_decimals: 'Ici et plus bas, un séparateur suivi de trois chiffres a été lu comme décimal.',
  read_as_thousands:
    'Ici et plus bas, un séparateur suivi de trois chiffres a été lu comme celui des milliers.',
  not_a_picture: 'Ce fichier n’est pas une image JPEG, PNG, WebP ou HEIC : il a été laissé de côté.',
  damaged_picture: 'Cette image est abîmée : elle a été laissée de côté.',
  more_warnings: 'Seuls les premiers avertissements sont affichés.',
};

export function cause(said: DeckWarning | Problem): string {
  const reason = said.reason ?? ('code' in said ? said.code : '');
  const french = language.current === 'fr' && FRENCH[reason];
  if (!french) return said.message || (ENGLISH[reason] ?? reason);
  const limit = ('limit' in said && said.limit) || 0;
  const text = french.replace('{limit}', number(limit)).replace(/\{\w+\}/, number(limit / 1e6));
  return (said.row ? `Ligne ${said.row} : ${text}` : text).replace(/ ([:?])/g, '\u00a0$1');
}
