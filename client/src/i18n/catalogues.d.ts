declare module 'virtual:catalogues' {
  /** By language, then by part: `shell`, or a game's id. `catalogues-plugin.ts` writes this module. */
  const catalogues: Record<string, Record<string, () => Promise<{ default: object }>>>;
  export default catalogues;
}
