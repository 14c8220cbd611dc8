<!-- A field for each read option that applies to a file's format, showing the value in effect. -->
<script lang="ts">
  import { describeColumn } from '../../corpus/readers/column-names';
  import { isTableFormat, type FileReport, type ReadOptions } from '../../corpus/readers/read-context';
  import { formatMessage, t } from '../../i18n';
  import Field from '../components/Field.svelte';
  import CheckboxGroup from './CheckboxGroup.svelte';
  import EncodingField from './EncodingField.svelte';

  interface Props {
    report: FileReport;
    options: ReadOptions;
    hasDates: boolean;
    onchange: (changes: ReadOptions) => void;
  }

  const { report, options, hasDates, onchange }: Props = $props();
  const otherColumns = $derived(report.columns?.filter((name) => name !== report.textColumn) ?? []);
  const isTable = $derived(report.format !== undefined && isTableFormat(report.format));
  const RESET_COLUMNS = { textColumn: undefined, dateColumn: undefined, metadataColumns: undefined };

  function setCentury({ value, validity }: HTMLInputElement): void {
    if (validity.valid) onchange({ centuryFrom: value ? Number(value) : undefined });
  }
</script>

<div class="fields">
  {#if report.encoding}
    <EncodingField
      detected={report.encoding}
      selected={options.encoding}
      onchange={(encoding) => onchange({ encoding })}
    />
  {/if}
  {#if isTable && report.columns}
    <Field label={t('corpus.textFrom')}>
      <select value={report.textColumn} onchange={(event) => onchange({ textColumn: event.currentTarget.value })}>
        {#each report.columns as name (name)}<option value={name}>{formatMessage(describeColumn(name))}</option>{/each}
      </select>
    </Field>
  {/if}
  {#if hasDates && otherColumns.length > 0}
    <Field label={t('corpus.dateFrom')}>
      <select value={report.dateColumn} onchange={(event) => onchange({ dateColumn: event.currentTarget.value })}>
        <option value="">{t('corpus.fileName')}</option>
        {#each otherColumns as name (name)}<option value={name}>{formatMessage(describeColumn(name))}</option>{/each}
      </select>
    </Field>
  {/if}
  {#if hasDates}
    <Field label={t('files.preview.centuryFrom')}>
      <input
        type="number"
        min="0"
        max="2100"
        placeholder={t('files.preview.ask')}
        value={options.centuryFrom}
        onchange={(event) => setCentury(event.currentTarget)}
      />
    </Field>
  {/if}
</div>
{#if report.header !== undefined}
  <label>
    <input
      type="checkbox"
      checked={report.header}
      onchange={(event) => onchange({ ...RESET_COLUMNS, header: event.currentTarget.checked })}
    />
    {t('files.preview.header')}
  </label>
{/if}
{#if report.allTiers}
  <CheckboxGroup
    label={t('files.preview.tiers')}
    names={report.allTiers}
    checked={report.tiers ?? []}
    onchange={(tiers) => onchange({ tiers })}
  />
{:else if hasDates && otherColumns.length > 0}
  <CheckboxGroup
    label={t('files.preview.metadata')}
    names={otherColumns}
    formatName={(name) => formatMessage(describeColumn(name))}
    checked={report.metadataColumns ?? []}
    onchange={(metadataColumns) => onchange({ metadataColumns })}
  />
{/if}
