import { recall } from '../device/storage';
import { texts } from '../i18n/language.svelte';

export const NAME_LENGTH = 24;

const t = texts('name');

export const usualName = (): string => recall('name') ?? '';

/** For somebody who wants to play without typing anything. */
export const nickname = (): string => t.nicknames[Math.floor(Math.random() * t.nicknames.length)];
