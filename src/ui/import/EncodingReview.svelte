<!-- Shows the first decoded lines of a file that is not a corpus, and offers to read it in another encoding. -->
<script lang="ts">
  import { t } from '../../i18n';
  import DecodedText from './DecodedText.svelte';

  const { file, onread }: { file: File; onread: (encoding?: string) => void } = $props();
  let open = $state(false);
</script>

{#if !/\.(zip|xls[xm])$/i.test(file.name)}
  <details bind:open>
    <summary>{t('files.preview.wrongLetters')}</summary>
    {#if open}{#key file}<DecodedText {file} {onread} />{/key}{/if}
  </details>
{/if}
