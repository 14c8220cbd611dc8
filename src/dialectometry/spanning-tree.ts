import { sortPairsByDistance, type SquareMatrix } from '../language-distance/square-matrix';
import { range } from '../numeric/statistics';

/** Returns the edges of the minimum spanning tree by Kruskal's algorithm, in ascending order of `distance`. */
export function computeMinimumSpanningTree(distance: SquareMatrix): [number, number][] {
  let components = range(distance.length);
  return sortPairsByDistance(distance).filter(([a, b]) => {
    const [componentA, componentB] = [components[a], components[b]];
    if (componentA !== componentB)
      components = components.map((component) => (component === componentB ? componentA : component));
    return componentA !== componentB;
  });
}
