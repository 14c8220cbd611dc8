<script lang="ts">
  import { t } from '../../i18n';
  import { route } from './route.svelte';

  const { views, current }: { views: { id: string; label: string }[]; current: string } = $props();
</script>

<nav aria-label={t('shell.views')}>
  {#each views as { id, label } (id)}
    <a href={route.getViewUrl(id)} aria-current={id === current ? 'page' : undefined}>{label}</a>
  {/each}
</nav>
<h2 class="hidden-visually">{views.find(({ id }) => id === current)?.label}</h2>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1.5rem;
    border-bottom: 1px solid var(--line);
  }
  a {
    margin-bottom: -1px;
    padding-block: 0.45rem;
    border-bottom: 2px solid transparent;
    color: var(--muted);
    font-weight: 500;
    text-decoration: none;
  }
  a:hover {
    color: var(--text);
  }
  a[aria-current] {
    border-color: var(--accent);
    color: var(--accent);
  }
  @media (max-width: 54rem) {
    nav {
      column-gap: 0.85rem;
      font-size: 0.87rem;
    }
  }
</style>
