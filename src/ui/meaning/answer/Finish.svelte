<script lang="ts">
  import { t } from '../../../i18n';
  import { downloadFile } from '../../components/download';
  import Notice from '../../components/Notice.svelte';
  import type { ResponseController } from './response-controller.svelte';
  import ResumeCode from './ResumeCode.svelte';

  const { controller }: { controller: ResponseController } = $props();
  const pairCount = $derived(controller.pairOrder.length);
  const { incompleteSteps } = $derived(controller);
  let savedFileName = $state<string>();
  // Once the answer file is saved, the next user of the device must not be able to navigate back to the ratings.
  const isLocked = $derived(savedFileName !== undefined && !controller.hasStorageFailed);

  function downloadAnswers(): void {
    const answers = controller.toAnswerFile();
    savedFileName = `${answers.title} - ${answers.participant}.json`;
    downloadFile(savedFileName, JSON.stringify(answers), 'application/json');
    controller.disableReloadResume();
  }

  function confirmDeletion(): void {
    if (confirm(t('meaning.answer.confirmDeleteOwn'))) void controller.deleteSession();
  }
</script>

<section class="card stack">
  <h2 tabindex="-1" {@attach (heading) => heading.focus()}>
    {t('meaning.answer.thanks', { name: controller.responseSession?.participant ?? '' })}
  </h2>
  <p>
    {t('meaning.answer.rated', { ratedCount: pairCount - incompleteSteps.length, count: pairCount })}
    {t('meaning.answer.submitHint')}
  </p>
  <div class="row">
    <button class="primary" onclick={downloadAnswers}>{t('meaning.answer.save')}</button>
    {#if !isLocked}<button onclick={() => controller.goToStep(incompleteSteps[0] ?? pairCount - 1)}>
        {t(`meaning.answer.${incompleteSteps.length > 0 ? 'firstUnrated' : 'back'}`)}
      </button>{/if}
  </div>
  {#if savedFileName}<Notice>{t('meaning.answer.savedAs', { file: savedFileName })}</Notice>{/if}
  {#if !savedFileName && !controller.hasStorageFailed}<ResumeCode code={controller.resumeCode} />{/if}
</section>
<div class="row spread">
  <!-- Without storage, leaving would lose answers that are not in a file yet. -->
  <button
    class="ghost"
    disabled={controller.hasStorageFailed && !savedFileName}
    onclick={() => controller.leaveSession()}
  >
    {t('meaning.answer.nextParticipant')}
  </button>
  <button class="ghost" onclick={confirmDeletion}>{t('meaning.answer.deleteOwn')}</button>
</div>

<style>
  h2 {
    outline: 0;
  }
  .row button {
    min-height: 44px;
  }
</style>
