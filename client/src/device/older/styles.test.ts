import { expect, test } from 'vitest';
import { rulesFor, type Feature } from './styles';

test.each<[Feature, string, string[]]>([
  ['where', '.a.s-1 b:where(.s-1){top:0}', ['.a.s-1 b.s-1{top:0}']],
  ['viewportUnits', 'a{height:calc(100dvh - 1rem)}', ['a{height:calc(100vh - 1rem)}']],
  ['colorMix', 'a{color:color-mix(in srgb, var(--a) 18%, var(--b))}', ['a{color:var(--b)}']],
  ['colorMix', 'a{color:color-mix(in srgb, var(--a) 18%, transparent)}', ['a{color:var(--a)}']],
  ['containers', '@container (width>=4rem){a{width:100cqw}}', ['@media (min-width:4rem){a{width:75vw}}']],
  ['transforms', 'a{translate:-50% 1px}', ['a{translate:-50% 1px;transform:translate(-50%,1px) }']],
  ['comparisons', 'a{width:max(11px,min(1vw,2vh))}', ['a{width:calc(calc(1vw))}']],
  ['comparisons', 'a{grid:minmax(min(100%,2rem),1fr)}', ['a{grid:minmax(calc(2rem),1fr)}']],
  [
    'flexGap',
    'a{display:flex;gap:1px 2px}',
    ['a{display:flex;gap:1px 2px}', 'a>:not(:last-child){margin-right:2px}'],
  ],
  ['flexGap', 'a{display:grid;gap:1px}', ['a{display:grid;gap:1px}']],
])('without %s, %s is rewritten', (feature, css, rules) => {
  expect(rulesFor(css, [feature])).toEqual(rules);
  expect(rulesFor(css, [])).toEqual([css]);
});
