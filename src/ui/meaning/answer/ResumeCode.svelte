<script lang="ts">
  import { t } from '../../../i18n';

  const { code }: { code: string } = $props();
</script>

<div>
  <p>{t('meaning.answer.ownCode')} <code translate="no">{code}</code></p>
  <p class="muted small">{t('meaning.answer.ownCodeHint')}</p>
</div>

<style>
  code {
    font-size: 1.15rem;
    font-weight: 600;
    white-space: nowrap;
    user-select: all;
  }
</style>
