<!-- The labelled control of one number, choice or boolean in a study's settings schema. -->
<script lang="ts" generics="Value">
  import { formatMessage } from '../../i18n';
  import type { BooleanSetting, ChoiceSetting, NumberSetting } from '../../pipeline/settings';
  import Field from './Field.svelte';
  import IntegerInput from './IntegerInput.svelte';

  interface Props {
    setting: NumberSetting | ChoiceSetting | BooleanSetting;
    value: Value;
    onchange: (value: Value) => void;
    /** Replaces the setting's description. */
    hint?: string;
    /** Shown while a nullable number is null. */
    placeholder?: string;
    /** Returns the label of a choice. Defaults to the value itself. */
    formatChoice?: (value: Value) => string;
  }

  const { setting, value, onchange, hint, placeholder, formatChoice = String }: Props = $props();
  const label = $derived(formatMessage({ code: setting.label ?? setting.description }));
  const description = $derived(hint ?? formatMessage({ code: setting.description }));

  function changeNumber(input: HTMLInputElement, { min, max }: NumberSetting): void {
    const next = Number.isNaN(input.valueAsNumber) ? value : Math.max(min, Math.min(max, input.valueAsNumber));
    input.value = `${next}`;
    onchange(next as Value);
  }
</script>

{#if setting.type === 'boolean'}
  <div>
    <label class="checkbox">
      <input
        type="checkbox"
        checked={value as boolean}
        onchange={(event) => onchange(event.currentTarget.checked as Value)}
      />{label}
    </label>
    <p class="muted small">{description}</p>
  </div>
{:else}
  <Field {label} hint={description}>
    {#if setting.type === 'choice'}
      <select {value} onchange={(event) => onchange(event.currentTarget.value as Value)}>
        {#each setting.values as choice (choice)}<option value={choice}>{formatChoice(choice as Value)}</option>{/each}
      </select>
    {:else if setting.type === 'integer'}
      <IntegerInput
        isFullWidth
        value={value as number | null}
        min={setting.min}
        max={setting.max}
        placeholder={setting.nullable ? placeholder : undefined}
        onchange={(next) => onchange(next as Value)}
      />
    {:else}
      <input
        type="number"
        step="any"
        {value}
        min={setting.min}
        max={setting.max}
        onchange={(event) => changeNumber(event.currentTarget, setting)}
      />
    {/if}
  </Field>
{/if}

<style>
  .checkbox {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    margin-bottom: 0.25rem;
    font-weight: 500;
  }
</style>
