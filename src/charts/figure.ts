import type { EChartsOption } from 'echarts';
import type { DisplayText } from '../core/message';
import type { Table } from '../io/table';
import type { ChartTheme } from './theme';

/** A size in CSS pixels. */
export interface Size {
  width: number;
  height: number;
}

/** A chart and its data table. */
export interface Figure {
  title: string;
  /** Returns the ECharts option. If it reads `size`, the page calls it again on every resize. */
  createOption(theme: ChartTheme, size: Size): EChartsOption;
  table: Table<DisplayText>;
}
