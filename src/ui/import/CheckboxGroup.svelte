<script lang="ts">
  interface Props {
    label: string;
    names: string[];
    formatName?: (name: string) => string;
    checked: string[];
    onchange: (checked: string[]) => void;
  }

  const { label, names, formatName = String, checked, onchange }: Props = $props();
  /** Updated optimistically, since `checked` changes only after the worker responds. */
  let current = $derived(checked);

  function toggleName(toggled: string): void {
    current = names.filter((name) => current.includes(name) !== (name === toggled));
    onchange(current);
  }
</script>

<div class="row" role="group" aria-label={label}>
  <span>{label}</span>
  {#each names as name (name)}
    <label>
      <input type="checkbox" checked={current.includes(name)} onchange={() => toggleName(name)} />
      <bdi>{formatName(name)}</bdi>
    </label>
  {/each}
</div>

<style>
  div {
    column-gap: 1rem;
  }
  span {
    font-weight: 500;
  }
</style>
