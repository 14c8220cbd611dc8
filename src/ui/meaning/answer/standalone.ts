// The entry point of the self-contained bundle that a questionnaire's HTML file embeds.
import { mount } from 'svelte';
import { DATA_ELEMENT_ID } from '../../../word-similarity/questionnaire/html-file';
import { setLanguage } from '../../../i18n';
import '../../styles.css';
import Answer from './Answer.svelte';

setLanguage(document.documentElement.lang);
const questionnaire = JSON.parse(document.getElementById(DATA_ELEMENT_ID)!.textContent);
document.documentElement.dataset.theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
const target = document.querySelector('main')!;
target.replaceChildren();
mount(Answer, { target, props: { questionnaire } });
