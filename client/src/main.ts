import { mount } from 'svelte';
import './styles/tokens.css';
import './styles/base.css';
import App from './App.svelte';
import { loadTexts } from './i18n/language.svelte';

void loadTexts().then(() => mount(App, { target: document.body }));
