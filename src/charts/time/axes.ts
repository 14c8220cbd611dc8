import type { EChartsOption } from 'echarts';
import { formatAxisNumber } from '../theme';

/** Returns the options for a category x-axis, a value y-axis named `valueName`, a legend and a tooltip. */
export function createCategoryAxes(categories: string[], valueName: string): EChartsOption {
  return {
    grid: { left: 8, right: 16, top: 56, bottom: 8 },
    legend: { type: 'scroll', top: 0, right: 0 },
    tooltip: {
      trigger: 'axis',
      valueFormatter: (value) => (typeof value === 'number' ? formatAxisNumber(Number(value.toPrecision(3))) : '–'),
    },
    xAxis: { type: 'category', data: categories },
    yAxis: { type: 'value', name: valueName, nameTextStyle: { align: 'left' } },
  };
}

/** Marker shapes, which distinguish series without relying on colour. */
export const SYMBOLS = ['circle', 'rect', 'triangle', 'diamond'];
