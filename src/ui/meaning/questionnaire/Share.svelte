<!-- A questionnaire, with its HTML download and its link. -->
<script lang="ts">
  import { getLocale, t } from '../../../i18n';
  import type { Entry } from '../../../studies/meaning/state';
  import type { Questionnaire } from '../../../word-similarity/questionnaire/formats';
  import { renderQuestionnaireHtml } from '../../../word-similarity/questionnaire/html-file';
  import { encodeQuestionnaireLink } from '../../../word-similarity/questionnaire/link';
  import Await from '../../components/Await.svelte';
  import { downloadFile } from '../../components/download';
  import { Task } from '../../components/task.svelte';
  import TaskStatus from '../../components/TaskStatus.svelte';
  import { route } from '../../shell/route.svelte';
  import EntryRow from '../EntryRow.svelte';
  import { getMeaningViewModel } from '../view-model.svelte';
  import { createQuestionnaireUrl, isLoopbackHost } from './url';

  /** Some mail and chat clients truncate URLs longer than this. */
  const SAFE_LINK_LENGTH = 2000;

  const { entry }: { entry: Entry } = $props();
  const viewModel = getMeaningViewModel();
  const { session } = viewModel;
  const task = new Task();
  const key = $derived(entry.key);
  const questionnairePromise = $derived(
    session.api
      .getQuestionnaire(key)
      .then(
        async (document) =>
          document && { document, link: createQuestionnaireUrl(await encodeQuestionnaireLink(document)) },
      ),
  );
  let isCopied = $state(false);

  function downloadHtml(document: Questionnaire): void {
    void task.run(async () => {
      const { default: bundle } = await import('../answer/standalone?standalone');
      downloadFile(
        `${entry.name}.html`,
        renderQuestionnaireHtml(document, {
          ...bundle,
          language: getLocale(),
          fallbackText: t('meaning.answer.needsScript'),
        }),
        'text/html',
      );
    });
  }

  async function copyLink(link: string): Promise<void> {
    await navigator.clipboard.writeText(link);
    isCopied = true;
  }
</script>

<section class="card stack" aria-label={entry.name}>
  <h2>{t('meaning.views.questionnaire')}</h2>
  <EntryRow
    {entry}
    summary={t('meaning.author.summary', { count: entry.size })}
    onremove={() => viewModel.removeEntry('questionnaires', entry)}
  />
  <Await promise={questionnairePromise}>
    {#snippet children(loaded)}
      {#if loaded}
        <div class="columns">
          <div class="stack channel">
            <div>
              <button class="primary" onclick={() => downloadHtml(loaded.document)}>
                {t('meaning.author.saveFile')}
              </button>
            </div>
            <p class="muted small">{t('meaning.author.fileHint')}</p>
          </div>
          <div class="stack channel">
            <div class="row">
              <input
                readonly
                aria-label={t('meaning.author.link')}
                value={loaded.link}
                onfocus={(event) => event.currentTarget.select()}
              />
              <!-- Insecure contexts lack the Clipboard API. The input selects its text on focus instead. -->
              {#if isSecureContext}
                <button onclick={() => task.run(() => copyLink(loaded.link))}>
                  {t(`meaning.author.${isCopied ? 'copied' : 'copy'}`)}
                </button>
              {/if}
              <a class="button" href={loaded.link} target="_blank" rel="noopener">{t('meaning.author.openLink')}</a>
            </div>
            <p class="muted small">
              {t(
                `meaning.author.${isLoopbackHost() ? 'localLink' : loaded.link.length > SAFE_LINK_LENGTH ? 'longLink' : 'linkHint'}`,
              )}
            </p>
          </div>
        </div>
      {:else}
        <p class="muted">{t('meaning.author.answersOnly')}</p>
      {/if}
    {/snippet}
  </Await>
  {#if task.error}<TaskStatus {task} />{/if}
  <div>
    <a href={route.getViewUrl('analyse')} onclick={() => session.update({ activeQuestionnaire: key })}>
      {t('meaning.author.toAnalyse')}
    </a>
  </div>
</section>

<style>
  .channel {
    gap: 0.4rem;
  }
  input {
    flex: 1;
    min-width: 6rem;
  }
</style>
