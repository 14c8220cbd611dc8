<script lang="ts">
  import { describeColumn } from '../../corpus/readers/column-names';
  import type { FilePreview } from '../../corpus/readers/preview';
  import { formatMessage, t } from '../../i18n';

  const { documents, hasDates }: { documents: FilePreview['documents']; hasDates: boolean } = $props();
  const columns = $derived([
    ...new Set(documents.flatMap(({ metadata }) => metadata.flatMap(([name, value]) => (value ? name : [])))),
  ]);
</script>

<div>
  <table aria-label={t('files.preview.sample')}>
    <thead>
      <tr>
        {#if hasDates}<th>{t('files.preview.year')}</th>{/if}
        <th class="text">{t('files.preview.text')}</th>
        {#each columns as name (name)}<th><bdi>{formatMessage(describeColumn(name))}</bdi></th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each documents as { year, text, metadata }, row (row)}
        <tr>
          {#if hasDates}<td><strong>{year ?? '–'}</strong></td>{/if}
          <td class="text" dir="auto">{text}</td>
          {#each columns as name (name)}
            <td class="muted small" dir="auto">{metadata.find(([column]) => column === name)?.[1].slice(0, 80)}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    max-height: 24rem;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th {
    background: var(--surface-muted);
    font-size: 0.87rem;
    font-weight: 600;
  }
  th,
  td {
    padding: 0.4rem 0.7rem;
    text-align: start;
    vertical-align: baseline;
  }
  td {
    border-top: 1px solid var(--line);
  }
  .text {
    width: 70%;
    min-width: 18rem;
  }
  td.text {
    font-family: var(--serif);
    overflow-wrap: anywhere;
  }
</style>
