// The parts of ECharts that the figures use. The page imports this module on demand.
// A series type or component that is not registered here is ignored without an error.
import { BarChart, CustomChart, GraphChart, HeatmapChart, LineChart, LinesChart, ScatterChart } from 'echarts/charts';
import {
  BrushComponent,
  GeoComponent,
  GridComponent,
  LegendComponent,
  MarkAreaComponent,
  MarkLineComponent,
  ToolboxComponent,
  TooltipComponent,
  VisualMapContinuousComponent,
} from 'echarts/components';
import { use } from 'echarts/core';
import { LabelLayout } from 'echarts/features';
import { CanvasRenderer, SVGRenderer } from 'echarts/renderers';

use([BarChart, CustomChart, GraphChart, HeatmapChart, LineChart, LinesChart, ScatterChart]);
use([
  BrushComponent,
  GeoComponent,
  GridComponent,
  LegendComponent,
  MarkAreaComponent,
  MarkLineComponent,
  ToolboxComponent,
  TooltipComponent,
  VisualMapContinuousComponent,
]);
use([LabelLayout, CanvasRenderer, SVGRenderer]);

export { init, registerMap, type ECharts } from 'echarts/core';
