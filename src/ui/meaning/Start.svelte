<script lang="ts">
  import { t } from '../../i18n';
  import { createDefaultQuestionnaireText } from '../../i18n/reports/word-similarity';
  import { createMeaningState } from '../../studies/meaning/state';
  import { Task } from '../components/task.svelte';
  import TaskStatus from '../components/TaskStatus.svelte';
  import { openNewStudy } from '../shell/new-study';
  import StudyStart from '../shell/StudyStart.svelte';

  const START_VIEWS = ['evaluate', 'build', 'questionnaire', 'analyse'] as const;
  const task = new Task();

  function startStudy(view: (typeof START_VIEWS)[number]): void {
    const name = t(`meaning.start.${view}.name`);
    const state = createMeaningState(createDefaultQuestionnaireText());
    void task.run(() => openNewStudy({ kind: 'meaning', name, state }, view));
  }
</script>

<StudyStart kind="meaning">
  <div class="start-views">
    {#each START_VIEWS as view (view)}
      <button class="stack" disabled={task.running} onclick={() => startStudy(view)}>
        <strong>{t(`meaning.start.${view}.title`)}</strong>
        <span class="muted">{t(`meaning.start.${view}.about`)}</span>
      </button>
    {/each}
  </div>
  {#if task.error}<TaskStatus {task} />{/if}
</StudyStart>

<style>
  .start-views {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: 1rem;
  }
  button {
    gap: 0.5rem;
    padding: 1.25rem;
    border-color: var(--line);
    border-radius: var(--radius);
    font-weight: 400;
    text-align: start;
  }
  button:hover {
    border-color: var(--accent);
    background: var(--surface);
  }
  strong {
    color: var(--accent);
    font: 600 1.25rem var(--serif);
  }
</style>
