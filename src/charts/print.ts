import { init, type ECharts } from './echarts';
import type { Figure, Size } from './figure';
import { createEchartsTheme, LIGHT_THEME } from './theme';

const PNG_PIXEL_RATIO = 4;
/** Matches characters outside the `Char` production of XML 1.0, which not even a character reference may denote. */
const NON_XML_CHARACTER = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Draws `figure` synchronously, in the light theme. */
function drawForPrint(chart: ECharts, figure: Figure, size: Size): void {
  chart.setOption({ ...figure.createOption(LIGHT_THEME, size), animation: false, progressive: 0 });
}

/** Returns `figure` as a well-formed SVG document. Needs no DOM. */
export function renderSvg(figure: Figure, size: Size): string {
  const chart = init(null, createEchartsTheme(LIGHT_THEME), { renderer: 'svg', ssr: true, ...size });
  try {
    drawForPrint(chart, figure, size);
    return chart.renderToSVGString().replace(NON_XML_CHARACTER, '\ufffd');
  } finally {
    chart.dispose();
  }
}

/** Returns `figure` as a PNG image of `PNG_PIXEL_RATIO` times `size`. Needs the DOM. */
export async function renderPng(figure: Figure, size: Size): Promise<Blob> {
  const canvas = document.createElement('canvas');
  const chart = init(canvas, createEchartsTheme(LIGHT_THEME), { devicePixelRatio: PNG_PIXEL_RATIO, ...size });
  try {
    drawForPrint(chart, figure, size);
    return (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)))!;
  } finally {
    chart.dispose();
  }
}
