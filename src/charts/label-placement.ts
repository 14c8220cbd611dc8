// Greedy point-label placement. ECharts itself can only hide overlapping labels or shift them along one axis.
import type { LabelLayoutOptionCallback } from 'echarts';
import type { Point } from '../numeric/matrix';
import { mean } from '../numeric/statistics';
import type { Size } from './figure';
import { CHARACTER_WIDTH } from './labels';

const LINE_HEIGHT = 17;
const MARKER_SIZE = 11;
/** Candidate distances from a point to its label, in pixels. All but the first get a leader line. */
const LABEL_DISTANCES = [9, 24, 42, 62];
/** Points within this many pixels of each other are neighbours. */
const NEIGHBOR_RADIUS = 70;

/** The y axis points down. Horizontal directions have the lowest penalty, because they are the most legible. */
type Direction = [xSign: number, ySign: number, penalty: number];
const DIRECTIONS: Direction[] = [
  [1, 0, 0],
  [-1, 0, 0.3],
  [0, -1, 0.6],
  [0, 1, 0.6],
  [1, -1, 0.9],
  [1, 1, 0.9],
  [-1, -1, 1],
  [-1, 1, 1],
];

type Box = [left: number, top: number, width: number, height: number];

/** A label's anchor, in pixels from its point, and the direction in which the label extends from that anchor. */
interface LabelPosition {
  dx: number;
  dy: number;
  xSign: number;
  ySign: number;
  hasLeaderLine: boolean;
}

function isOverlapping([x, y, width, height]: Box, [otherX, otherY, otherWidth, otherHeight]: Box): boolean {
  return x < otherX + otherWidth && otherX < x + width && y < otherY + otherHeight && otherY < y + height;
}

function getLabelBox([x, y]: Point, { dx, dy, xSign, ySign }: LabelPosition, name: string): Box {
  const width = CHARACTER_WIDTH * name.length + 4;
  return [x + dx + ((xSign - 1) * width) / 2, y + dy + ((ySign - 1) * LINE_HEIGHT) / 2, width, LINE_HEIGHT];
}

/** Returns one-pixel boxes along the leader line. A line that crosses another label would appear to point to it. */
function sampleLeaderLine([x, y]: Point, { dx, dy, hasLeaderLine }: LabelPosition): Box[] {
  return hasLeaderLine ? [0.4, 0.6, 0.8].map((fraction) => [x + fraction * dx, y + fraction * dy, 1, 1]) : [];
}

/** Returns the positions by ascending distance. At each distance, those facing away from `neighbours` come first. */
function listCandidatePositions([x, y]: Point, neighbours: Point[]): LabelPosition[] {
  const outward = [x - mean(neighbours.map((point) => point[0])), y - mean(neighbours.map((point) => point[1]))];
  const computeCost = ([xSign, ySign, penalty]: Direction): number =>
    penalty - (xSign * outward[0] + ySign * outward[1]) / (Math.hypot(xSign, ySign) * Math.hypot(...outward) || 1);
  const directions = DIRECTIONS.toSorted((a, b) => computeCost(a) - computeCost(b));
  return LABEL_DISTANCES.flatMap((distance, distanceIndex) =>
    directions.map(([xSign, ySign]) => {
      const step = distance / Math.hypot(xSign, ySign);
      return { dx: xSign * step, dy: ySign * step, xSign, ySign, hasLeaderLine: distanceIndex > 0 };
    }),
  );
}

function selectLabelPositions(names: string[], points: Point[], size: Size): LabelPosition[] {
  const occupied = points.map(([x, y]): Box => [x - MARKER_SIZE / 2, y - MARKER_SIZE / 2, MARKER_SIZE, MARKER_SIZE]);
  const isFree = (box: Box): boolean => {
    const [x, y, width, height] = box;
    const isInside = x >= 0 && y >= 0 && x + width <= size.width && y + height <= size.height;
    return isInside && !occupied.some((other) => isOverlapping(box, other));
  };
  const neighbours = points.map(([x, y]) =>
    points.filter((other) => Math.hypot(other[0] - x, other[1] - y) < NEIGHBOR_RADIUS),
  );
  const positions: LabelPosition[] = [];
  // Most constrained first: points with more neighbours have fewer free positions.
  for (const index of [...points.keys()].sort((a, b) => neighbours[b].length - neighbours[a].length)) {
    const candidates = listCandidatePositions(points[index], neighbours[index]);
    const getBoxes = (position: LabelPosition): Box[] => [
      getLabelBox(points[index], position, names[index]),
      ...sampleLeaderLine(points[index], position),
    ];
    // The fallback accepts a leader line that crosses something, rather than hiding the label.
    const selected =
      candidates.find((position) => getBoxes(position).every(isFree)) ??
      candidates.find((position) => isFree(getBoxes(position)[0]));
    if (selected) occupied.push(...getBoxes(selected));
    positions[index] = selected ?? candidates[0];
  }
  return positions;
}

interface LabelPlacement {
  /** The options to spread into each point's data item. */
  itemOptions: object[];
  /** Returns the `labelLayout` of a series whose first item is `points[startIndex]`. It hides labels that overlap. */
  createLayout(startIndex?: number): LabelLayoutOptionCallback;
}

/** Positions one of `names` near each of `points` (in pixels), inside `size` and without overlap where possible. */
export function computeLabelPlacement(names: string[], points: Point[], size: Size): LabelPlacement {
  const positions = selectLabelPositions(names, points, size);
  return {
    itemOptions: positions.map(({ xSign, ySign, hasLeaderLine }) => ({
      label: {
        position: 'inside',
        align: ['right', 'center', 'left'][xSign + 1],
        verticalAlign: ['bottom', 'middle', 'top'][ySign + 1],
      },
      labelLine: { show: hasLeaderLine },
    })),
    createLayout:
      (startIndex = 0) =>
      ({ dataIndex = 0 }) => {
        // A graph series also calls this for its edges, whose indices can exceed the number of points.
        const position: LabelPosition | undefined = positions[startIndex + dataIndex];
        return { dx: position?.dx, dy: position?.dy, hideOverlap: true };
      },
  };
}
