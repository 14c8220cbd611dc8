<script lang="ts">
  import { t } from '../../../i18n';
  import type { Entry, QuestionnaireText } from '../../../studies/meaning/state';
  import DropZone from '../../components/DropZone.svelte';
  import Field from '../../components/Field.svelte';
  import { Task } from '../../components/task.svelte';
  import TaskStatus from '../../components/TaskStatus.svelte';
  import { getMeaningViewModel } from '../view-model.svelte';
  import ExampleEditor from './ExampleEditor.svelte';
  import Questions from './Questions.svelte';
  import Share from './Share.svelte';

  const viewModel = getMeaningViewModel();
  const { session } = viewModel;
  const task = new Task();
  const { wording, questions, questionnaires } = $derived(session.state);

  const updateText = (changes: Partial<QuestionnaireText>): Promise<void> =>
    session.update({ wording: { ...wording, ...changes } });

  async function addQuestionnaire(entry: Entry): Promise<void> {
    await viewModel.addEntry('questionnaires', entry, { activeQuestionnaire: entry.key });
    scrollTo({ top: 0 });
  }

  function createQuestionnaire(event: SubmitEvent): void {
    event.preventDefault();
    void task.run(async () => addQuestionnaire(await session.api.createQuestionnaire(wording, questions!.key)));
  }

  function importQuestionnaires(files: File[]): void {
    void task.run(async () => {
      for (const file of files) await addQuestionnaire(await session.api.importQuestionnaire(file));
    });
  }
</script>

{#each questionnaires.toReversed() as entry (entry.key)}<Share {entry} />{/each}

{#if questionnaires.length > 0}<h2>{t('meaning.author.createAnother')}</h2>{/if}
<div class="columns">
  <Questions />
  <form class="card stack" onsubmit={createQuestionnaire}>
    <h2>{t('meaning.author.text')}</h2>
    <Field label={t('meaning.author.title')}>
      <input
        dir="auto"
        required
        value={wording.title}
        oninput={(event) => updateText({ title: event.currentTarget.value })}
      />
    </Field>
    <Field label={t('meaning.author.instructions')} hint={t('meaning.author.instructionsHint')}>
      <textarea
        dir="auto"
        rows="12"
        value={wording.instructions}
        oninput={(event) => updateText({ instructions: event.currentTarget.value })}></textarea>
    </Field>
    <ExampleEditor examples={wording.examples} onchange={(examples) => updateText({ examples })} />
    <TaskStatus {task} />
    <div class="row">
      <button class="primary" disabled={!questions || task.running}>{t('meaning.author.create')}</button>
      <span class="muted small">{t(`meaning.author.${questions ? 'createHint' : 'needsPairs'}`)}</span>
    </div>
  </form>
</div>
<details>
  <summary>{t('meaning.author.open')}</summary>
  <DropZone label={t('meaning.author.dropQuestionnaire')} onfiles={importQuestionnaires} />
</details>
