<!-- A row of toggle buttons, exactly one of which is pressed. -->
<script lang="ts">
  interface Props {
    label: string;
    options: { id: string; label: string }[];
    selectedId: string;
    onselect: (id: string) => void;
  }

  const { label, options, selectedId, onselect }: Props = $props();
</script>

<div class="row" role="group" aria-label={label}>
  {#each options as option (option.id)}
    <button aria-pressed={option.id === selectedId} onclick={() => onselect(option.id)}>{option.label}</button>
  {/each}
</div>

<style>
  div {
    gap: 0.3rem;
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-background);
    color: var(--accent);
  }
</style>
