<!-- Lists a corpus's metadata columns with their longest values, for the user to select those that are exported. -->
<script lang="ts">
  import { t } from '../../i18n';
  import type { MetadataSummary } from '../../pipeline/study';

  let { columns, selected = $bindable() }: { columns: MetadataSummary[]; selected: string[] } = $props();
</script>

<fieldset>
  <legend class="small">{t('storage.project.metadata')}</legend>
  <div class="columns">
    {#each columns as { name, examples } (name)}
      <label>
        <input type="checkbox" value={name} aria-label={name} bind:group={selected} />
        <bdi>{name}</bdi>
        <span class="muted small" dir="auto" title={examples.join('\n')}>{examples.join(' · ')}</span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    padding: 0 0 0.3rem;
    font-weight: 600;
  }
  .columns {
    max-height: 12rem;
    overflow-y: auto;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding-block: 0.15rem;
    white-space: nowrap;
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
