/** The language of the screen, and its texts. That of the cards is an option of the room. */
import catalogues from 'virtual:catalogues';
import { recall, remember } from '../device/storage';
import type { Catalogue } from './catalogue';
import { closest } from './tags';

/** The tags of the files in `languages/`, such as `fr`. */
export const LANGUAGES = Object.keys(catalogues);

let shown = $state.raw({
  tag: closest([recall('lang') ?? '', ...navigator.languages], LANGUAGES) ?? 'en',
  parts: ['shell'],
  sections: {} as Partial<Catalogue>,
});
let queue: Promise<unknown> = Promise.resolve();

/** Fetches go one after another, so that a game and a language that are asked for together both arrive. */
function show(change: { tag?: string; part?: string }): Promise<void> {
  const done = queue.then(async () => {
    const { tag = shown.tag, part = 'shell' } = change;
    const parts = [...new Set([...shown.parts, part])];
    const fetched = await Promise.all(parts.map((name) => catalogues[tag][name]()));
    shown = { tag, parts, sections: Object.assign({}, ...fetched.map((file) => file.default)) };
  });
  queue = done.catch(() => {});
  return done;
}

export const language = {
  get current(): string {
    return shown.tag;
  },
  /** Rejects, and leaves the screen as it is, when the texts cannot be fetched. A reload then tries again. */
  choose(tag: string): Promise<void> {
    remember('lang', tag);
    return show({ tag });
  },
};

/** Fetches the shell's texts, and with them a game's or those of `decks`. No text can be read before. */
export const loadTexts = (part?: string): Promise<void> => show({ part });

/** One section of the catalogue. It follows the screen's language. */
export function texts<Name extends keyof Catalogue>(name: Name): Catalogue[Name] {
  return new Proxy({} as Catalogue[Name], { get: (_, key) => Reflect.get(shown.sections[name]!, key) });
}
