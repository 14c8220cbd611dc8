<script lang="ts">
  import { t } from '../../i18n';
  import { ENCODINGS } from '../../io/encodings';
  import Field from '../components/Field.svelte';

  interface Props {
    detected: string;
    selected?: string;
    onchange: (encoding: string | undefined) => void;
  }

  const { detected, selected, onchange }: Props = $props();
</script>

<Field label={t('corpus.encoding')}>
  <select value={selected ?? ''} onchange={(event) => onchange(event.currentTarget.value || undefined)}>
    <option value="">
      {selected ? t('files.preview.detect') : t('files.preview.detected', { encoding: detected })}
    </option>
    {#each ENCODINGS as encoding (encoding)}
      <option value={encoding}>{encoding} · {t(`files.encodings.${encoding}`)}</option>
    {/each}
  </select>
</Field>
