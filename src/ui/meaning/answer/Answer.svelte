<!-- The participant's page, opened from a link or from the HTML file. -->
<script lang="ts">
  import { t } from '../../../i18n';
  import type { Questionnaire } from '../../../word-similarity/questionnaire/formats';
  import Await from '../../components/Await.svelte';
  import Notice from '../../components/Notice.svelte';
  import Finish from './Finish.svelte';
  import Instructions from './Instructions.svelte';
  import Question from './Question.svelte';
  import { ResponseController } from './response-controller.svelte';
  import ResumeCode from './ResumeCode.svelte';
  import Welcome from './Welcome.svelte';

  const { questionnaire }: { questionnaire: Questionnaire } = $props();
  const controllerPromise = $derived(ResponseController.open(questionnaire));

  $effect(() => {
    const current = controllerPromise;
    return () => void current.then((controller) => controller.close());
  });

  /** The back-forward cache would expose the session to the next user. Without storage, leaving would lose it. */
  async function handlePageShow({ persisted }: PageTransitionEvent): Promise<void> {
    const controller = await controllerPromise;
    if (persisted && !controller.hasStorageFailed) await controller.leaveSession();
  }
</script>

<svelte:window onpageshow={handlePageShow} />

<div class="stack questionnaire">
  <h1 dir="auto">{questionnaire.title}</h1>
  <Await promise={controllerPromise}>
    {#snippet children(controller)}
      {#if controller.hasStorageFailed}<Notice kind="warning">{t('meaning.answer.storageFailed')}</Notice>{/if}
      {#if !controller.responseSession}
        <section class="card"><Instructions {questionnaire} /></section>
        <Welcome {controller} />
      {:else if controller.responseSession.step < questionnaire.pairs.length}
        {const isFirstStep = $derived(controller.responseSession.step === 0)}
        {#if !controller.hasStorageFailed && isFirstStep}<Notice>
            <ResumeCode code={controller.resumeCode} />
          </Notice>{/if}
        <Question {controller} step={controller.responseSession.step} />
        <div class="row spread small">
          <bdi class="muted">{controller.responseSession.participant}</bdi>
          <button class="ghost" onclick={() => controller.goToStep(questionnaire.pairs.length)}>
            {t('meaning.answer.finishEarly')}
          </button>
        </div>
        {#if !controller.hasStorageFailed && !isFirstStep}<ResumeCode code={controller.resumeCode} />{/if}
        <details>
          <summary>{t('meaning.answer.showInstructions')}</summary>
          <section class="card"><Instructions {questionnaire} /></section>
        </details>
      {:else}
        <Finish {controller} />
      {/if}
    {/snippet}
  </Await>
</div>

<style>
  .questionnaire {
    width: 100%;
    max-width: 44rem;
    margin-inline: auto;
    overflow-wrap: anywhere;
  }
  h1 {
    font-size: clamp(1.3rem, 4vw, 1.8rem);
  }
</style>
