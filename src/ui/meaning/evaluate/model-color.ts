import { DARK_THEME, LIGHT_THEME } from '../../../charts/theme';
import { theme } from '../../shell/theme.svelte';

/** Returns the colour of a model in the current theme. */
export function getModelColor(modelIndex: number): string {
  const { categoricalPalette } = theme.dark ? DARK_THEME : LIGHT_THEME;
  return categoricalPalette[modelIndex % categoricalPalette.length];
}
