import '@fontsource-variable/inter';
import '@fontsource/source-serif-4/400.css';
import '@fontsource/source-serif-4/600.css';
import { mount } from 'svelte';
import App from './shell/App.svelte';
import { applyLanguage } from './shell/language';
import './styles.css';

applyLanguage();
mount(App, { target: document.body });
