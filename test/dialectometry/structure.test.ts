import fc from 'fast-check';
import { expect, test } from 'vitest';
import { computeClassicalScaling, computeKamadaKawaiLayout } from '../../src/dialectometry/layout';
import { computeMantelTest } from '../../src/dialectometry/mantel';
import { computeMinimumSpanningTree } from '../../src/dialectometry/spanning-tree';
import { buildNeighbourJoiningTree, getLeaves } from '../../src/dialectometry/tree';
import { createSymmetricMatrix, listPairs } from '../../src/language-distance/square-matrix';
import { range, sum } from '../../src/numeric/statistics';

const computeEuclideanDistances = (points) =>
  createSymmetricMatrix(points.length, (a, b) => Math.hypot(...points[a].map((x, i) => x - points[b][i])));
const planePoints = fc.uniqueArray(fc.tuple(fc.nat(50), fc.nat(50)), { minLength: 2, maxLength: 9, selector: String });

/** The length of the path between every two leaves. */
function computePathLengths(tree) {
  const listNodes = (node) => [node, ...node.children.flatMap(listNodes)];
  const separates = (node, a, b) => getLeaves(node).includes(a) !== getLeaves(node).includes(b);
  const computePathLength = (a, b) => sum(listNodes(tree).map((node) => (separates(node, a, b) ? node.length : 0)));
  return createSymmetricMatrix(getLeaves(tree).length, computePathLength);
}

function expectClose(actual, expected, digits) {
  actual.flat().forEach((value, index) => expect(value).toBeCloseTo(expected.flat()[index], digits));
}

test('neighbour joining recovers any tree from its path lengths, and roots it at the midpoint', () => {
  const joins = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.integer({ min: 1, max: 9 })), { minLength: 1, maxLength: 10 });
  fc.assert(
    fc.property(joins, (steps) => {
      const forest = range(steps.length + 1).map((variety) => ({ variety, length: 1 + (variety % 3), children: [] }));
      const removeSubtree = (choice) => forest.splice(choice % forest.length, 1)[0];
      for (const [a, b, length] of steps) forest.push({ length, children: [removeSubtree(a), removeSubtree(b)] });
      const distance = computePathLengths(forest[0]);
      const tree = buildNeighbourJoiningTree(distance, []);
      expectClose(computePathLengths(tree), distance, 8);
      const computeHeight = (node) => node.length + Math.max(0, ...node.children.map(computeHeight));
      expect(computeHeight(tree.children[0])).toBeCloseTo(computeHeight(tree.children[1]), 8);
    }),
  );
});

test('support is the fraction of replicates that have the branch', () => {
  const createPairedMatrix = (partnerMask) => createSymmetricMatrix(4, (a, b) => ((a ^ b) === partnerMask ? 1 : 3));
  const tree = buildNeighbourJoiningTree(createPairedMatrix(1), [
    createPairedMatrix(1),
    createPairedMatrix(1),
    createPairedMatrix(1),
    createPairedMatrix(2),
  ]);
  expect(tree.children.map(({ support }) => support)).toEqual([0.75, 0.75]);
});

test('identical varieties still give a tree and finite layouts', () => {
  const zeros = createSymmetricMatrix(4, () => 0);
  expect(getLeaves(buildNeighbourJoiningTree(zeros, [zeros])).sort()).toEqual([0, 1, 2, 3]);
  expect(computeKamadaKawaiLayout(zeros, computeClassicalScaling(zeros).points).flat().every(Number.isFinite)).toBe(
    true,
  );
});

test('the spanning tree is as short as Prim’s', () => {
  fc.assert(
    fc.property(planePoints, (points) => {
      const distance = computeEuclideanDistances(points);
      const visited = [0];
      let length = 0;
      while (visited.length < points.length) {
        const steps = range(points.length).filter((b) => !visited.includes(b));
        const costs = steps.map((b) => Math.min(...visited.map((a) => distance[a][b])));
        length += Math.min(...costs);
        visited.push(steps[costs.indexOf(Math.min(...costs))]);
      }
      const links = computeMinimumSpanningTree(distance);
      expect(links).toHaveLength(points.length - 1);
      expect(sum(links.map(([a, b]) => distance[a][b]))).toBeCloseTo(length, 8);
    }),
  );
});

test('scaling recovers points in a plane', () => {
  fc.assert(
    fc.property(planePoints, (points) =>
      expectClose(
        computeEuclideanDistances(computeClassicalScaling(computeEuclideanDistances(points)).points),
        computeEuclideanDistances(points),
        4,
      ),
    ),
  );
});

test('Kamada-Kawai places four equidistant varieties on the square of minimum energy', () => {
  const layout = computeEuclideanDistances(
    computeKamadaKawaiLayout(
      createSymmetricMatrix(4, () => 1),
      [
        [0, 0],
        [3, 0.2],
        [2, 2],
        [0.1, 1],
      ],
    ),
  );
  // 4(s − 1)² + 2(√2 s − 1)² is minimal at this side length.
  const side = (2 + Math.SQRT2) / 4;
  expectClose(
    [
      listPairs(4)
        .map(([a, b]) => layout[a][b])
        .sort(),
    ],
    [[side, side, side, side, side * Math.SQRT2, side * Math.SQRT2]],
    3,
  );
});

test('the Mantel test finds the exact p of a small case, and no result for constant distances', () => {
  const line = computeEuclideanDistances([[0], [1], [3], [7]]);
  const squared = line.map((row) => row.map((value) => value ** 2));
  const { spearman, pearson, p } = computeMantelTest(line, squared, 1);
  expect(spearman).toBeCloseTo(1, 10);
  expect(pearson).toBeLessThan(1);
  // Of the 24 orders, only the true one keeps all six ranks.
  expect(p).toBeCloseTo(1 / 24, 2);
  expect(
    computeMantelTest(
      line,
      line.map((row) => row.map((value) => -value)),
      1,
    ).p,
  ).toBe(1);
  expect(
    computeMantelTest(
      line,
      createSymmetricMatrix(4, () => 1),
      1,
    ),
  ).toBeUndefined();
});
