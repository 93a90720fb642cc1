import { recall } from '../device/storage';
import { texts } from '../i18n/texts';

export const NAME_LENGTH = 24;

const t = texts(
  { nicknames: ['Maestro', 'Comet', 'Sphinx', 'Zephyr', 'Domino', 'Pirate', 'Nougat', 'Tornado'] },
  { nicknames: ['Maestro', 'Comète', 'Sphinx', 'Zéphyr', 'Domino', 'Pirate', 'Nougat', 'Tornade'] },
);

export const usualName = (): string => recall('name') ?? '';

/** For somebody who wants to play without typing anything. */
export const nickname = (): string => t.nicknames[Math.floor(Math.random() * t.nicknames.length)];
