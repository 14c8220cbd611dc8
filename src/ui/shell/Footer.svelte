<script lang="ts">
  import { t } from '../../i18n';
  import { Task } from '../components/task.svelte';
  import { offline } from '../offline/offline.svelte';
  import ResetComputer from '../storage/ResetComputer.svelte';
  import { route } from './route.svelte';

  void offline.start();

  // Only the start page holds nothing that a reload would lose.
  $effect(() => {
    if (offline.gainsFromReload && !route.kind && !Task.anyRunning) location.reload();
  });
</script>

<footer class="row muted small">
  <p aria-live="polite">{t(`classroom.offline.${offline.status}`)}</p>
  <a href="#/check">{t('gpu.check.title')}</a>
  <a href="./notices.txt" target="_blank">{t('classroom.credits')}</a>
  <ResetComputer />
</footer>

<style>
  footer {
    max-width: 80rem;
    margin-inline: auto;
    padding: 0.8rem clamp(0.75rem, 3vw, 2rem);
  }
  p {
    flex: 1;
    min-width: 14rem;
  }
</style>
