<script lang="ts">
  import { t } from '../../i18n';
  import { PLACE_PRESETS, PLACE_SETTINGS, type PlaceSettings } from '../../studies/place/settings';
  import SettingField from '../components/SettingField.svelte';
  import { route } from '../shell/route.svelte';
  import { getPlaceViewModel } from './view-model.svelte';

  type SettingName = keyof PlaceSettings;

  const CHOICE_FORMATTERS: { [Name in SettingName]?: (value: PlaceSettings[Name]) => string } = {
    alphabet: (value) => t(`place.settings.alphabets.${value}`),
    smoothing: (value) => t(`place.settings.smoothings.${value}`),
    backend: (value) => t(`place.settings.backends.${value}`),
  };

  const viewModel = getPlaceViewModel();
  const { session } = viewModel;
  const { settings } = $derived(session.state);
  const visibleNames = $derived(
    (Object.keys(PLACE_SETTINGS) as SettingName[]).filter((name) => name !== 'k' || settings.smoothing === 'add-k'),
  );

  function isPresetApplied(preset: Partial<PlaceSettings>): boolean {
    return Object.entries(preset).every(([name, value]) => settings[name as SettingName] === value);
  }
</script>

<section class="card stack">
  <h3>{t('place.settings.title')}</h3>
  {#each ['default', 'thesis'] as const as preset (preset)}
    <label>
      <input
        type="radio"
        name="preset"
        checked={isPresetApplied(PLACE_PRESETS[preset])}
        onchange={() => session.updateSettings(PLACE_PRESETS[preset])}
      />
      <span>
        <strong>{t(`place.settings.presets.${preset}`)}</strong>
        <span class="muted small">{t(`place.settings.presetHints.${preset}`)}</span>
      </span>
    </label>
  {/each}
  <details>
    <summary>{t('place.settings.expert')}</summary>
    <div class="stack">
      {#each visibleNames as name (name)}
        <SettingField
          setting={PLACE_SETTINGS[name]}
          value={settings[name]}
          formatChoice={CHOICE_FORMATTERS[name] as ((value: unknown) => string) | undefined}
          onchange={(value) => session.updateSettings({ [name]: value })}
        />
      {/each}
    </div>
  </details>
  <button class="primary" disabled={viewModel.isBlocked} onclick={() => route.navigate(route.getViewUrl('distances'))}>
    {t('place.texts.compare')}
  </button>
</section>

<style>
  label {
    display: flex;
    align-items: baseline;
    gap: 0.5rem;
  }
  strong {
    display: block;
    font-weight: 600;
  }
</style>
