/** Language tags, such as `fr` or `pt-BR`. */

/** The offered language that best serves the first wish that any serves: `fr` for `fr-CA`. */
export function closest(wishes: readonly string[], offered: readonly string[]): string | undefined {
  const base = (tag: string) => tag.toLowerCase().split(/[-_]/)[0];
  const serving = (wish: string) =>
    offered.find((tag) => tag.toLowerCase() === wish.toLowerCase()) ??
    offered.find((tag) => base(tag) === base(wish));
  return wishes.map(serving).find(Boolean);
}

/** What a language calls itself: "Français". */
export function ownName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return name[0].toLocaleUpperCase(tag) + name.slice(1);
}
