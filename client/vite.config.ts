import { join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { catalogues } from './catalogues-plugin.ts';
import { figures } from './figures-plugin.ts';

export default defineConfig({
  // Relative, so that one build serves under any path.
  base: './',
  plugins: [svelte(), figures(), catalogues(join(import.meta.dirname, 'src'))],
  resolve: { alias: { 'tablee-client': join(import.meta.dirname, 'connection/src/index.ts') } },
  build: {
    rolldownOptions: { checks: { pluginTimings: false } },
    // The content security policy allows no inline font or script.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // Televisions keep the Chromium that they were sold with. src/device/older/ supplies what a build cannot.
    target: ['chrome76', 'safari15', 'firefox98'],
  },
  test: { include: ['{src,connection,pictures}/**/*.test.{ts,mjs}'] },
});
