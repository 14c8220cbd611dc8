import { MediaQuery } from 'svelte/reactivity';

const STORAGE_KEY = 'isogloss.theme';

class Theme {
  private readonly systemIsDark = new MediaQuery('prefers-color-scheme: dark');
  private preference = $state(localStorage.getItem(STORAGE_KEY));
  readonly dark = $derived(this.preference ? this.preference === 'dark' : this.systemIsDark.current);

  toggle(): void {
    this.preference = this.dark ? 'light' : 'dark';
    localStorage.setItem(STORAGE_KEY, this.preference);
  }
}

export const theme = new Theme();
