/** The sky from top to bottom, the lamp, then the three planes from back to front. */
const ROLES = ['top', 'mid', 'low', 'light', 'far', 'near', 'ink'];

/** @type {Record<string, string>} */
const PALETTES = {
  midnight: '0a0f35 1f2f7a 5476c4 fff1c2 3a52a0 1d2a68 080b26',
  twilight: '1d1552 6a3a96 f2897f ffe9b8 8a4a90 4a2568 170c33',
  ember: '3d0a24 b82a30 ff9a3c ffe8a3 b53a35 6e1629 240616',
  dawn: '6f8fd0 f4b2b4 ffe3b0 fffbe6 d590a4 8d5487 34193f',
  saffron: 'e8761e f9b233 ffe38a fffbd9 dd8030 a04522 3a1414',
  lagoon: '04303f 0a7a80 6fdcb8 f0ffd0 1c8f8a 0b565f 03202b',
  abyss: '1487b8 0a4380 061538 c8f8ff 15559a 0b2c62 040b24',
  forest: '0a2a22 2b6b3f b8d668 fbffc4 4b8a48 1f5234 071c16',
  frost: '7f9fd0 c4d8f0 f3f6fc ffffff 9db4dc 5a72ab 1b2450',
  rose: 'c8407a f78fa4 ffd9c4 fff6e6 e0708f 9c3468 3d0f33',
  mint: '4fb5ad a9e4c8 f6f7cf fffef0 72bba4 327d78 10343e',
  storm: '1d2533 4d5f73 b4c2bd f6f3d2 5b6e7e 323f50 0e131d',
  parchment: 'dcb781 f3dfb4 fbf0d4 fffdf2 cda571 8f6240 2e1a16',
  plum: '1d0827 5c1458 c2377c ffd9c0 8a2670 4a1049 15051d',
  azure: '1b6fd0 5db7f0 d8f3f7 fffde8 69a8d8 2c66a8 0f2450',
  lilac: '7460c0 bba0e6 fbdde8 fff8ec a585d0 684ca0 261747',
  aurora: '050e26 0d3350 1f8a7c d8ffe0 1b6070 0e384d 040e1c',
  coral: '157f8f f0a58a ffd27d fff6d5 d9776a 7c3f5a 24162f',
  amber: '26110c 7a3a14 e09a35 ffedb0 94501c 52260f 190a07',
  lime: '6aa83a c6dd5a f9f6ae fffee6 8fb845 47792f 15301b',
  scarlet: 'a01024 e2372f ff8558 ffecc8 b8222b 730f22 260511',
  coal: '0b0b14 1e1e30 45425c ffe7a8 3c3a55 232236 07070d',
  peach: 'f2805e ffbd8e ffeccb fffaec ea956f b4554c 451a2b',
  indigo: '150a45 3a22a0 2fa8d8 e8fbff 3d48b5 241c7a 0c0730',
};

/** Accents, the same under every sky so that the deck holds together. */
const DYES = {
  red: '#e5323b',
  orange: '#ff8a2e',
  gold: '#ffd04d',
  green: '#4fb860',
  teal: '#22b8b0',
  blue: '#3b8fe8',
  violet: '#8a55d6',
  pink: '#ff8fb4',
  white: '#fffaf0',
  sky: '#9fdcf5',
  night: '#141a52',
};

/** The softer colours of the flat prints. */
const PIGMENTS = {
  cream: '#f7ecd4',
  sand: '#e6cd9c',
  lemon: '#f8e27a',
  ochre: '#dfa032',
  rust: '#c2532b',
  brown: '#8c5634',
  cocoa: '#43291f',
  wine: '#7c1f38',
  coral: '#f0705a',
  blush: '#f5c2b2',
  olive: '#a5a844',
  moss: '#5b8a45',
  pine: '#1c4a3e',
  sage: '#adc4a2',
  mint: '#c4e8d6',
  petrol: '#17697a',
  ice: '#dbecf2',
  cobalt: '#2450b0',
  navy: '#17284d',
  lilac: '#b9a3d9',
  plum: '#4b2a5c',
  silver: '#c6c8cc',
  slate: '#66748a',
  black: '#1b191f',
  // In a motif, the colour that each copy is given.
  own: 'currentColor',
};

/**
 * @param {string} name
 * @returns {Map<string, string>} Every colour that a scene may name.
 */
export function palette(name) {
  const colours = PALETTES[name]?.split(' ');
  if (!colours) throw new Error(`unknown palette "${name}"; choose from ${Object.keys(PALETTES).join(', ')}`);
  return new Map([
    ...Object.entries({ ...DYES, ...PIGMENTS }),
    ...ROLES.map((role, i) => pair(role, `#${colours[i]}`)),
  ]);
}

/** @type {(role: string, colour: string) => [string, string]} */
const pair = (role, colour) => [role, colour];
