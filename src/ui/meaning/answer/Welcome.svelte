<script lang="ts">
  import { t } from '../../../i18n';
  import Field from '../../components/Field.svelte';
  import type { ResponseController } from './response-controller.svelte';
  import ResumeForm from './ResumeForm.svelte';

  const { controller }: { controller: ResponseController } = $props();
  const pairCount = $derived(controller.questionnaire.pairs.length);
  let name = $state('');

  function submitName(event: SubmitEvent): void {
    event.preventDefault();
    void controller.startSession(name.trim());
  }
</script>

<form class="card stack" onsubmit={submitName}>
  <Field label={t('meaning.answer.name')} hint={t('meaning.answer.nameHint')}>
    <input dir="auto" required pattern=".*\S.*" maxlength="80" autocomplete="off" bind:value={name} />
  </Field>
  <div class="row">
    <button class="primary">{t('meaning.answer.start')}</button>
    <span class="muted small">{t('meaning.answer.pairCount', { count: pairCount })}</span>
  </div>
</form>
{#if controller.storedCounts.total > 0}<ResumeForm {controller} />{/if}

<style>
  /* Mobile browsers zoom in on a focused input with a smaller font. */
  input {
    font-size: 16px;
  }
</style>
