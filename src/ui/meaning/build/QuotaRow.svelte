<!-- A table row with a progress bar of `count` against `target`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../../i18n';

  const { label, count, target, children }: { label: string; count: number; target: number; children?: Snippet } =
    $props();
</script>

<tr>
  <th scope="row"><bdi>{label}</bdi></th>
  <td class="bar">
    <div>
      <div class={{ exceeded: count > target }} style:width="{Math.min(100, (100 * count) / (target || 1))}%"></div>
    </div>
  </td>
  <td class="count">{t('meaning.build.quotaProgress', { count, target })}</td>
  {#if children}<td>{@render children()}</td>{/if}
</tr>

<style>
  th {
    width: 36%;
    font-weight: 400;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .bar {
    width: 28%;
    padding-inline: 0.5rem;
  }
  .bar div {
    height: 0.5rem;
    border-radius: 0.25rem;
    background: var(--surface-muted);
  }
  .bar div div {
    background: var(--accent);
  }
  .bar div .exceeded {
    background: var(--warning);
  }
  td {
    text-align: end;
  }
  .count {
    font-variant-numeric: tabular-nums;
    padding-inline-end: 0.4rem;
    white-space: nowrap;
  }
</style>
