import { getLocale } from '../i18n';

/** The colours of a chart. Figures take all their colours from it. */
export interface ChartTheme {
  isDark: boolean;
  background: string;
  text: string;
  muted: string;
  line: string;
  /** Distinguishable with colour-vision deficiency. Adapted from the Okabe-Ito palette. */
  categoricalPalette: string[];
  /** From low to high values, monotonic in lightness. */
  sequentialPalette: string[];
}

export const LIGHT_THEME: ChartTheme = {
  isDark: false,
  background: '#ffffff',
  text: '#1d2628',
  muted: '#566366',
  line: '#e2ded5',
  categoricalPalette: ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#7a6a00', '#555555'],
  sequentialPalette: ['#f6f3df', '#a8d5ba', '#3fa0a8', '#1c5f8c', '#172a55'],
};

export const DARK_THEME: ChartTheme = {
  isDark: true,
  background: '#1a2225',
  text: '#e8ecec',
  muted: '#a0aeb1',
  line: '#313d41',
  categoricalPalette: ['#56b4e9', '#f08a3e', '#2fc49b', '#e39bc3', '#f0c050', '#8f9bff', '#f0e442', '#bbbbbb'],
  sequentialPalette: ['#1f2c4a', '#1c5f8c', '#3fa0a8', '#a8d5ba', '#f6f3df'],
};

/** ECharts derives the line height from a CJK glyph, and clips or overlaps labels if no font has that glyph. */
const FIXED_LINE_HEIGHT = { lineHeight: 14 };

export const formatAxisNumber = (value: number): string =>
  value.toLocaleString(getLocale(), { maximumFractionDigits: 4 });

/** Returns the ECharts theme object: the fonts, axes and tooltips that all charts share. */
export function createEchartsTheme(theme: ChartTheme): object {
  const axis = {
    axisLine: { lineStyle: { color: theme.muted } },
    axisLabel: { color: theme.muted, hideOverlap: true, ...FIXED_LINE_HEIGHT },
    splitLine: { lineStyle: { color: theme.line } },
    nameTextStyle: { color: theme.muted, ...FIXED_LINE_HEIGHT },
  };
  const numberAxis = { ...axis, axisLabel: { ...axis.axisLabel, formatter: formatAxisNumber } };
  const labeledSeries = { label: FIXED_LINE_HEIGHT, labelLine: { lineStyle: { color: theme.muted } } };
  return {
    color: theme.categoricalPalette,
    backgroundColor: theme.background,
    textStyle: { color: theme.text, fontFamily: 'Inter Variable, Arial, sans-serif' },
    legend: { textStyle: { color: theme.text } },
    visualMap: { textStyle: { color: theme.muted } },
    // The rich-text renderer uses no HTML, so user text in a tooltip cannot inject markup.
    tooltip: {
      renderMode: 'richText',
      confine: true,
      valueFormatter: (value: unknown) => (typeof value === 'number' ? formatAxisNumber(value) : String(value ?? '–')),
      backgroundColor: theme.background,
      borderColor: theme.line,
      textStyle: { color: theme.text },
    },
    categoryAxis: axis,
    valueAxis: numberAxis,
    logAxis: numberAxis,
    scatter: labeledSeries,
    graph: labeledSeries,
  };
}
