/**
 * Rewrites the built CSS for a browser that lacks some of it. The result is plainer, and all can be read.
 * The build lowers what it can; this is the rest, which would cost every other browser bytes or looks.
 */

const PROBES = {
  colorMix: '(color: color-mix(in srgb, red, red))',
  containers: '(container-type: size)',
  viewportUnits: '(height: 1dvh)',
  transforms: '(translate: 1px)',
  comparisons: '(width: min(1px, 1em))',
  where: 'selector(:where(a))',
  focusVisible: 'selector(:focus-visible)',
  // No query tells a flex box's gap from a grid's. `inset` came just after it.
  flexGap: '(inset: 0)',
};
export type Feature = keyof typeof PROBES;

export const missingHere = (): Feature[] =>
  (Object.keys(PROBES) as Feature[]).filter((feature) => !CSS.supports(PROBES[feature]));

/** Cuts `text` wherever `mark` stands outside all brackets. A closing brace stays with its rule. */
function split(text: string, mark: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const character of text) {
    if ('({'.includes(character)) depth += 1;
    if (')}'.includes(character)) depth -= 1;
    const cut = character === mark && !depth;
    if (!cut || mark === '}') parts[parts.length - 1] += character;
    if (cut) parts.push('');
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** Replaces each call of the CSS function `name`, the innermost first. */
function replaceCalls(css: string, name: string, replacement: (args: string[]) => string): string {
  const starts = [...css.matchAll(new RegExp(`[^\\w-]${name}\\(`, 'g'))].map(({ index }) => index + 1);
  return starts.reduceRight((text, start) => {
    const open = start + name.length + 1;
    let end = open;
    for (let depth = 1; depth && end < text.length; end++) depth += { '(': 1, ')': -1 }[text[end]] ?? 0;
    return text.slice(0, start) + replacement(split(text.slice(open, end - 1), ',')) + text.slice(end);
  }, css);
}

/** The colour that has the larger share, unless that one is transparent. */
function mainColour([, first, second]: string[]): string {
  const [colour, share = '50%'] = split(first, ' ');
  const [other] = split(second, ' ');
  return parseFloat(share) >= 50 || /^(transparent|#0000)$/.test(other) ? colour : other;
}

/** Passes the selector and the declarations of each innermost rule to `rewrite`. */
function eachRule(css: string, rewrite: (selector: string, style: Map<string, string>) => string): string {
  return css.replace(/([^{}]+)\{([^{}]*)\}/g, (_, selector: string, body: string) => {
    const pairs = split(body, ';').map((it) => [it.split(':')[0], it.slice(it.indexOf(':') + 1)] as const);
    const more = rewrite(selector, new Map(pairs));
    return more.includes('{') ? `${selector}{${body}}${more}` : `${selector}{${body}${more}}`;
  });
}

function asTransform(_: string, style: Map<string, string>): string {
  const steps = ['translate', 'rotate', 'scale'].flatMap((name) => {
    const value = style.get(name);
    return value && value !== 'none' ? [`${name}(${split(value, ' ').join(',')})`] : [];
  });
  return steps.length ? `;transform:${steps.join(' ')} ${style.get('transform') ?? ''}` : '';
}

function asMargins(selector: string, style: Map<string, string>): string {
  const gap = style.get('gap') ?? style.get('column-gap');
  if (!gap || !style.get('display')?.endsWith('flex')) return '';
  const [down, across = down] = split(gap, ' ');
  const flow = `${style.get('flex-direction')} ${style.get('flex-flow')} ${style.get('flex-wrap')}`;
  const children = split(selector, ',')
    .map((parent) => `${parent}>:not(:last-child)`)
    .join(',');
  if (flow.includes('column')) return `${children}{margin-bottom:${down}}`;
  if (!flow.includes(' wrap')) return `${children}{margin-right:${across}}`;
  // The last child of each row has a margin too. With half of it, as many fit as with a gap.
  return `${children}{margin-right:calc(${across}/2);margin-bottom:calc(${down}/2)}`;
}

/** A board is about three quarters as wide as the screen. */
function asMediaQueries(css: string): string {
  return css
    .replace(/@container[^({]*/g, '@media ')
    .replace(/\((width|height) ?([<>])=? ?/g, (_, side, sign) => `(${sign === '>' ? 'min' : 'max'}-${side}:`)
    .replace(/([\d.]+)cq([wh])\b/g, (_, size, side) => `${size * 0.75}v${side}`);
}

const REWRITES: Record<Feature, (css: string) => string> = {
  colorMix: (css) => replaceCalls(css, 'color-mix', mainColour),
  containers: asMediaQueries,
  viewportUnits: (css) => css.replace(/(\d)[dsl]v([wh])\b/g, '$1v$2'),
  transforms: (css) => eachRule(css, asTransform),
  // It guesses which value usually holds: the first of a `min`, the last of a `max`, and never a guard of 100%.
  comparisons(css) {
    const usual = (args: string[]) => `calc(${args.filter((it) => it !== '100%').pop()})`;
    const first = (args: string[]) => usual(args.reverse());
    const unclamped = replaceCalls(css, 'clamp', ([, middle]) => `calc(${middle})`);
    return replaceCalls(replaceCalls(unclamped, 'min', first), 'max', usual);
  },
  // Svelte scopes its selectors with it.
  where: (css) => css.replace(/:where\((\.[\w-]+)\)/g, '$1'),
  focusVisible: (css) => css.replace(/:focus-visible/g, ':focus'),
  flexGap: (css) => eachRule(css.replace(/margin-right:auto(?=[;}])/g, '$&!important'), asMargins),
};

/** The top-level rules of a minified style sheet, without the features that are `missing`. */
export function rulesFor(css: string, missing: Feature[]): string[] {
  return split(
    missing.reduce((text, feature) => REWRITES[feature](text), css),
    '}',
  );
}
