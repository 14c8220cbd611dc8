<!-- Marks a result as out of date, on screen and in the name of every table and figure saved from it. -->
<script lang="ts">
  import type { Message } from '../../core/message';
  import { formatMessage, t } from '../../i18n';
  import { setDownloadLabel } from '../components/download';
  import Notice from '../components/Notice.svelte';
  import { route } from '../shell/route.svelte';

  const { reason }: { reason: Message } = $props();

  $effect(() => setDownloadLabel(t('time.outdated.label')));
</script>

<Notice kind="warning">
  <div class="row spread">
    <strong>{formatMessage(reason)}</strong>
    <a class="button" href={route.getViewUrl('corpus')}>{t('time.outdated.review')}</a>
  </div>
</Notice>
