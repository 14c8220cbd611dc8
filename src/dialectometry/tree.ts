import { addCount } from '../language-distance/map-utilities';
import type { SquareMatrix } from '../language-distance/square-matrix';
import { range } from '../numeric/statistics';
import { selectTopIndices } from '../numeric/top-k';

/** A node of a rooted tree. The field names are stored. */
export interface Tree {
  /** The index of the variety. Only a leaf has it. */
  variety?: number;
  /** The length of the branch from the parent. */
  length: number;
  /** The fraction of the bootstrap trees that have the split of this branch. Only an internal branch has it. */
  support?: number;
  children: Tree[];
}

/** Adjacency lists: for each node, the branch length to each neighbour. The first nodes are the varieties. */
type UnrootedTree = Map<number, number>[];

/** Neighbour joining (Saitou and Nei 1987). Negative branch lengths are clamped to 0. */
function joinNeighbours(distance: SquareMatrix): UnrootedTree {
  const matrix = distance.map((row) => Float64Array.from(row));
  const adjacency: UnrootedTree = matrix.map(() => new Map());
  const connect = (a: number, b: number, length: number): void => {
    adjacency[a].set(b, Math.max(0, length));
    adjacency[b].set(a, Math.max(0, length));
  };
  const nodes = range(matrix.length);
  const rowSums = Float64Array.from(matrix, (row) => row.reduce((total, value) => total + value));
  for (let activeCount = matrix.length; activeCount > 2; activeCount--) {
    let [a, b, minCriterion] = [0, 1, Infinity];
    for (let i = 0; i < activeCount; i++) {
      const row = matrix[i];
      for (let j = i + 1; j < activeCount; j++) {
        const criterion = (activeCount - 2) * row[j] - rowSums[i] - rowSums[j];
        if (criterion < minCriterion) [a, b, minCriterion] = [i, j, criterion];
      }
    }
    const pairDistance = matrix[a][b];
    const parent = adjacency.push(new Map()) - 1;
    const lengthToA = pairDistance / 2 + (rowSums[a] - rowSums[b]) / (2 * (activeCount - 2));
    connect(parent, nodes[a], lengthToA);
    connect(parent, nodes[b], pairDistance - lengthToA);

    // The new node takes row a, and the last row moves into row b.
    rowSums[a] = 0;
    for (let k = 0; k < activeCount; k++) {
      if (k === a || k === b) continue;
      const distanceToParent = (matrix[a][k] + matrix[b][k] - pairDistance) / 2;
      rowSums[k] += distanceToParent - matrix[a][k] - matrix[b][k];
      rowSums[a] += matrix[a][k] = matrix[k][a] = distanceToParent;
    }
    const last = activeCount - 1;
    for (let k = 0; k < last; k++) if (k !== b) matrix[b][k] = matrix[k][b] = matrix[last][k];
    [nodes[a], nodes[b], rowSums[b]] = [parent, nodes[last], rowSums[last]];
  }
  connect(nodes[0], nodes[1], matrix[0][1]);
  return adjacency;
}

function buildSubtree(adjacency: UnrootedTree, node: number, parent: number, length: number): Tree {
  const childEdges = [...adjacency[node]].filter(([child]) => child !== parent);
  if (childEdges.length === 0) return { variety: node, length, children: [] };
  const children = childEdges.map(([child, childLength]) => buildSubtree(adjacency, child, node, childLength));
  return { length, children: children.sort((a, b) => computeHeight(a) - computeHeight(b)) };
}

function computeHeight({ length, children }: Tree): number {
  return length + Math.max(0, ...children.map(computeHeight));
}

/** Returns the path from the leaf farthest from `node` back to `node`. `pathLength` is measured from that leaf. */
function findLongestPath(adjacency: UnrootedTree, node: number, parent = -1): { node: number; pathLength: number }[] {
  let longestPath = [{ node, pathLength: 0 }];
  for (const [next, length] of adjacency[node]) {
    if (next === parent) continue;
    const path = findLongestPath(adjacency, next, node);
    path.push({ node, pathLength: path.at(-1)!.pathLength + length });
    if (path.at(-1)!.pathLength >= longestPath.at(-1)!.pathLength) longestPath = path;
  }
  return longestPath;
}

/** Roots the tree at the midpoint of its longest path. */
function toMidpointRootedTree(adjacency: UnrootedTree): Tree {
  const path = findLongestPath(adjacency, findLongestPath(adjacency, 0)[0].node);
  const halfLength = path.at(-1)!.pathLength / 2;
  const midpointIndex = path.findIndex(({ pathLength }, index) => index > 0 && pathLength >= halfLength);
  const [near, far] = [path[midpointIndex - 1], path[midpointIndex]];
  const children = [
    buildSubtree(adjacency, far.node, near.node, far.pathLength - halfLength),
    buildSubtree(adjacency, near.node, far.node, halfLength - near.pathLength),
  ];
  return { length: 0, children };
}

/** Returns the varieties under `tree`, in depth-first order. */
export function getLeaves(tree: Tree): number[] {
  return tree.variety === undefined ? tree.children.flatMap(getLeaves) : [tree.variety];
}

/** Returns the bit mask `leaves` or its complement, whichever excludes variety 0. */
function toCanonicalSplit(leaves: bigint, leafCount: number): bigint {
  return leaves & 1n ? leaves ^ ((1n << BigInt(leafCount)) - 1n) : leaves;
}

/**
 * Returns the midpoint-rooted neighbour-joining tree of `distance`, with branch support from the trees of `replicates`.
 */
export function buildNeighbourJoiningTree(distance: SquareMatrix, replicates: SquareMatrix[]): Tree {
  const leafCount = distance.length;
  const splitCounts = new Map<string, number>();
  for (const replicate of replicates) {
    const adjacency = joinNeighbours(replicate);
    const countSplits = (node: number, parent: number): bigint => {
      let leaves = node < leafCount ? 1n << BigInt(node) : 0n;
      for (const child of adjacency[node].keys()) if (child !== parent) leaves |= countSplits(child, node);
      addCount(splitCounts, leaves.toString(32), 1);
      return leaves;
    };
    countSplits(0, -1);
  }
  const assignSupport = (node: Tree): void => {
    const leaves = getLeaves(node);
    if (replicates.length > 0 && leaves.length > 1 && leaves.length < leafCount - 1) {
      const leafMask = leaves.reduce((mask, leaf) => mask | (1n << BigInt(leaf)), 0n);
      node.support = (splitCounts.get(toCanonicalSplit(leafMask, leafCount).toString(32)) ?? 0) / replicates.length;
    }
    node.children.forEach(assignSupport);
  };
  const tree = toMidpointRootedTree(joinNeighbours(distance));
  assignSupport(tree);
  return tree;
}

const MAX_CLUSTER_COUNT = 6;

/**
 * Returns a cluster index for each variety. The largest subtree is split until there is one cluster per three
 * varieties, or `MAX_CLUSTER_COUNT`.
 */
export function assignTreeClusters(tree: Tree): number[] {
  const clusterCount = Math.min(MAX_CLUSTER_COUNT, Math.ceil(getLeaves(tree).length / 3));
  const subtrees = [tree];
  while (subtrees.length < clusterCount) {
    const [largest] = selectTopIndices(
      subtrees.map((subtree) => getLeaves(subtree).length),
      1,
    );
    subtrees.splice(largest, 1, ...subtrees[largest].children);
  }
  const clusters: number[] = [];
  subtrees.forEach((subtree, index) => getLeaves(subtree).forEach((variety) => (clusters[variety] = index)));
  return clusters;
}
