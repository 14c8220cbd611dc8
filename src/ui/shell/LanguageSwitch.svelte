<script lang="ts">
  import { getLocale, LANGUAGE_NAMES, LANGUAGES, t } from '../../i18n';
  import { Task } from '../components/task.svelte';
  import { switchLanguage } from './language';
</script>

{#each LANGUAGES.filter((language) => language !== getLocale()) as language (language)}
  <button
    class="ghost"
    lang={language}
    disabled={Task.anyRunning}
    title={Task.anyRunning ? t('classroom.languageWaits') : undefined}
    onclick={() => switchLanguage(language)}
  >
    {LANGUAGE_NAMES[language]}
  </button>
{/each}
