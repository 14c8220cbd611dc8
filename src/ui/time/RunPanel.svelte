<script lang="ts">
  import { formatMessage, t } from '../../i18n';
  import { TIME_SETTINGS, type TimeSettings } from '../../studies/time/settings';
  import { describeThesisDeviations } from '../../studies/time/warnings';
  import Await from '../components/Await.svelte';
  import Notice from '../components/Notice.svelte';
  import SettingField from '../components/SettingField.svelte';
  import Estimate from './Estimate.svelte';
  import { getTimeViewModel } from './view-model.svelte';

  const INTEGER_SETTINGS = ['dim', 'epochs', 'minCount', 'seed', 'width', 'maxSteps'] as const;

  const { defaults }: { defaults: TimeSettings } = $props();
  const viewModel = getTimeViewModel();
  const { session } = viewModel;
  const settings = $derived(session.state.settings!);
  const deviations = $derived(describeThesisDeviations(settings));
  const backend = $derived(settings.backend);
  const repeatable = $derived(settings.repeatable);
  const progressLabel = $derived(formatMessage(viewModel.task.progress?.label ?? ''));
  const backendPromise = $derived.by(() => {
    // One step of a run calibrates the GPU, which changes the expected backend.
    void progressLabel;
    return session.api.getExpectedBackend({ backend, repeatable });
  });
</script>

<section class="card stack">
  <h2>{t('time.run.title')}</h2>
  <div class="fields">
    <SettingField
      setting={TIME_SETTINGS.preset}
      value={settings.preset}
      hint={t(`time.run.presetHints.${settings.preset}`)}
      formatChoice={(preset) => t(`time.run.presets.${preset}`)}
      onchange={(preset) => viewModel.selectPreset(preset, defaults)}
    />
    <SettingField
      setting={TIME_SETTINGS.alignment}
      value={settings.alignment}
      hint={t(`time.run.alignmentHints.${settings.alignment}`)}
      formatChoice={(method) => t(`time.run.alignments.${method}`)}
      onchange={(alignment) => session.updateSettings({ alignment })}
    />
  </div>
  {#if deviations}<Notice>{formatMessage(deviations)}</Notice>{/if}
  <details>
    <summary>{t('time.run.expert')}</summary>
    <div class="fields">
      <fieldset disabled={repeatable}>
        <SettingField
          setting={TIME_SETTINGS.backend}
          value={backend}
          formatChoice={(option) => t(`common.backend.${option}`)}
          onchange={(option) => session.updateSettings({ backend: option })}
        />
      </fieldset>
      {#each INTEGER_SETTINGS as name (name)}
        <SettingField
          setting={TIME_SETTINGS[name]}
          value={settings[name]}
          placeholder={t('common.backend.auto')}
          onchange={(value) => session.updateSettings({ [name]: value })}
        />
      {/each}
    </div>
  </details>
  <div class="row">
    <button class="primary" disabled={!!viewModel.rangesError} onclick={() => viewModel.runStudy()}>
      {t('time.run.button')}
    </button>
    <Await promise={backendPromise}>
      {#snippet children({ backend, threadCount, reason })}
        <p class="muted small">{t(`time.run.runsOn.${backend}`, { threadCount })} {formatMessage(reason ?? '')}</p>
      {/snippet}
    </Await>
  </div>
  {#if viewModel.rangesError}<p>{t('time.run.invalidRanges')}</p>{:else}<Estimate />{/if}
  <p class="muted small">{t('time.run.resumes')}</p>
</section>
