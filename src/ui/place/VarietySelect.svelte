<script lang="ts">
  import Field from '../components/Field.svelte';

  interface Props {
    label: string;
    names: string[];
    value: number;
    onchange: (variety: number) => void;
  }

  const { label, names, value, onchange }: Props = $props();
</script>

<Field {label}>
  <select bind:value={() => value, onchange}>
    {#each names as name, variety (variety)}<option value={variety}>{name}</option>{/each}
  </select>
</Field>
