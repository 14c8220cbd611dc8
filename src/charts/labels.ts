import type { ChartTheme } from './theme';

/** An upper estimate of the mean width of a label character, in pixels. */
export const CHARACTER_WIDTH = 7.5;

/** Joins `lines`, escaping the `{style|text}` syntax that ECharts would parse as rich text. */
export function formatTooltipLines(...lines: string[]): string {
  return lines.join('\n').replaceAll('{', '{\u200b');
}

/** A tooltip formatter that returns the `tip` property of the data item. */
export function getItemTooltip(params: unknown): string {
  return (params as { data?: { tip?: string } }).data?.tip ?? '';
}

/** Returns the label option that shows a point's name, outlined in the background colour. */
export function createPointLabel(theme: ChartTheme): object {
  return {
    show: true,
    position: 'right',
    formatter: ({ name }: { name: string }) => name,
    color: theme.text,
    textBorderColor: theme.background,
    textBorderWidth: 3,
    fontSize: 13,
  };
}

/** Returns the width in pixels to reserve for the longest of `names`, at most 190. */
export function estimateLabelWidth(names: string[]): number {
  return Math.min(190, 16 + CHARACTER_WIDTH * Math.max(...names.map(({ length }) => length)));
}
