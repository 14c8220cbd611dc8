<!-- Resumes or deletes the response sessions on this device, without listing their participants. -->
<script lang="ts">
  import { t } from '../../../i18n';
  import Field from '../../components/Field.svelte';
  import Notice from '../../components/Notice.svelte';
  import type { ResponseController } from './response-controller.svelte';

  const { controller }: { controller: ResponseController } = $props();
  const { total, legacy } = $derived(controller.storedCounts);
  let code = $state('');
  let isCodeUnknown = $state(false);

  async function submitCode(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    isCodeUnknown = !(await controller.resumeSession(code.trim()));
  }

  function confirmDeletion(): void {
    if (confirm(t('meaning.answer.confirmDeleteAll', { count: total }))) void controller.deleteAllSessions();
  }
</script>

<form class="card stack" onsubmit={submitCode}>
  <h2>{t('meaning.answer.storedSessions')}</h2>
  <Field label={t('meaning.answer.resumeCode')} hint={legacy > 0 ? t('meaning.answer.legacyHint') : undefined}>
    <input
      dir="auto"
      required
      autocomplete="off"
      spellcheck="false"
      bind:value={code}
      oninput={() => (isCodeUnknown = false)}
    />
  </Field>
  {#if isCodeUnknown}<Notice kind="error">{t('meaning.answer.unknownCode')}</Notice>{/if}
  <div class="row spread">
    <button>{t('meaning.answer.resume')}</button>
    <button type="button" class="ghost" onclick={confirmDeletion}>{t('meaning.answer.deleteAll')}</button>
  </div>
</form>

<style>
  /* Mobile browsers zoom in on a focused input with a smaller font. */
  input {
    font-size: 16px;
  }
</style>
