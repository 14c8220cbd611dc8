import { assignTreeClusters, getLeaves, type Tree } from '../../dialectometry/tree';
import { formatNumber, t } from '../../i18n';
import type { Point } from '../../numeric/matrix';
import { mean } from '../../numeric/statistics';
import type { Figure } from '../figure';
import { createPointLabel, estimateLabelWidth } from '../labels';

/** A branch with lower bootstrap support is dashed. */
const MIN_SOLID_LINE_SUPPORT = 0.7;

interface PositionedNode {
  node: Tree;
  position: Point;
  /** The polyline from the parent: vertically to the row of this node, then horizontally. */
  branchPath: Point[];
}

/**
 * Returns every node but the root. x is the path length from the root; y is the leaf row, or the mean y of the
 * children.
 */
function computeNodePositions(tree: Tree): PositionedNode[] {
  const nodes: PositionedNode[] = [];
  let leafCount = 0;
  const positionSubtree = (node: Tree, x: number): Point => {
    const childPositions = node.children.map((child) => positionSubtree(child, x + child.length));
    const position: Point = [x, childPositions.length > 0 ? mean(childPositions.map(([, y]) => y)) : leafCount++];
    childPositions.forEach((end, child) =>
      nodes.push({ node: node.children[child], position: end, branchPath: [position, [x, end[1]], end] }),
    );
    return position;
  };
  positionSubtree(tree, 0);
  return nodes;
}

export function createDendrogramFigure(names: string[], tree: Tree, decimals: number): Figure {
  const nodes = computeNodePositions(tree);
  const clusters = assignTreeClusters(tree);
  const getSupportPercent = ({ support }: Tree): number | null =>
    support === undefined ? null : Math.round(100 * support);
  const getLeafNames = (node: Tree): string[] => getLeaves(node).map((variety) => names[variety]);
  return {
    title: t('place.tree.title'),
    table: {
      columns: [
        { label: t('place.tree.group') },
        { label: t('place.tree.length'), decimals },
        { label: t('place.tree.support'), decimals: 0 },
      ],
      rows: nodes.map(({ node }) => [getLeafNames(node).join(', '), node.length, getSupportPercent(node)]),
    },
    createOption: (theme) => ({
      grid: { left: 24, right: estimateLabelWidth(names), top: 4, bottom: 30 },
      xAxis: {
        max: Math.max(...nodes.map(({ position }) => position[0])) || 1,
        splitLine: { show: false },
        axisLine: { show: true, onZero: false },
        axisTick: { show: true },
        axisLabel: {
          showMaxLabel: false,
          formatter: (value: number) => formatNumber(value, Math.max(0, decimals - 1)),
        },
      },
      yAxis: { show: false, inverse: true, min: -0.7, max: names.length - 0.3 },
      series: [
        {
          type: 'lines',
          coordinateSystem: 'cartesian2d',
          polyline: true,
          silent: true,
          lineStyle: { color: theme.muted, width: 1.5, opacity: 1 },
          data: nodes.map(({ node, branchPath }) => ({
            coords: branchPath,
            lineStyle: {
              type: (node.support ?? 1) < MIN_SOLID_LINE_SUPPORT ? ('dashed' as const) : ('solid' as const),
            },
          })),
        },
        {
          type: 'scatter',
          silent: true,
          symbolSize: 9,
          label: createPointLabel(theme),
          data: nodes.flatMap(({ node: { variety }, position }) => {
            if (variety === undefined) return [];
            return {
              name: names[variety],
              value: position,
              itemStyle: { color: theme.categoricalPalette[clusters[variety]], opacity: 1 },
            };
          }),
        },
        {
          type: 'scatter',
          silent: true,
          z: 3,
          symbolSize: 0,
          itemStyle: { opacity: 1 },
          label: {
            ...createPointLabel(theme),
            position: 'left',
            offset: [0, -8],
            distance: 2,
            // On a short branch the label overlaps the parent's line.
            backgroundColor: theme.background,
            lineHeight: 11,
            color: theme.muted,
            fontSize: 11,
          },
          data: nodes
            .filter(({ node }) => node.support !== undefined)
            .map(({ node, position }) => ({ name: String(getSupportPercent(node)), value: position })),
        },
      ],
    }),
  };
}
