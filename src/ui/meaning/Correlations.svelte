<!-- A row of correlation coefficients in large type, each with a label and a note. -->
<script lang="ts">
  import { formatCell } from '../../i18n/tables';

  const { items }: { items: { label: string; value?: number; note: string }[] } = $props();
</script>

<dl>
  {#each items as { label, value, note }, index (index)}
    <div>
      <dt class="muted"><bdi>{label}</bdi></dt>
      <dd class="value">{formatCell(value ?? null, 3)}</dd>
      <dd class="muted small">{note}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 2rem;
  }
  dl,
  dd {
    margin: 0;
  }
  .value {
    font: 600 2.3rem/1.1 var(--serif);
  }
</style>
