import { mount } from 'svelte';
import './styles/tokens.css';
import './styles/base.css';
import App from './App.svelte';
import { watchPage } from './device/page-watch';
import { loadTexts } from './i18n/language.svelte';

async function start(): Promise<void> {
  // Of all that the app relies on, browsers learned this last.
  if (!CSS.supports('color', 'color-mix(in srgb, red, red)')) await (await import('./device/older')).mended;
  await loadTexts();
  document.getElementById('too-old')?.remove();
  watchPage();
  mount(App, { target: document.body });
}

// public/too-old.js has run by now, and shows its message to a browser that cannot be helped.
if (document.getElementById('too-old')?.hidden) void start();
