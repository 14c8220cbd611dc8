// Cross-domain similarity local scaling (CSLS; Conneau et al. 2018).
import { findTopK } from '../compute/find-top-k';
import type { Matrix } from '../numeric/matrix';
import { createDotProductScanner } from '../numeric/products';
import { mean } from '../numeric/statistics';
import { selectTopIndices } from '../numeric/top-k';

/** A vector's hubness is its mean cosine with this many nearest neighbours in the other matrix. */
const NEIGHBOUR_COUNT = 10;

export interface CslsMatch {
  targetRow: number;
  /** Twice the cosine, minus the hubness of both vectors. */
  csls: number;
  /** Whether the source row is also the best match of `targetRow`. */
  isMutual: boolean;
}

/** Returns the best row of `target` for each row of `source`. Both have unit rows in the same coordinates. */
export async function findCslsMatches(source: Matrix, target: Matrix): Promise<CslsMatch[]> {
  const targetHubness = Float32Array.from(await findTopK(target, source, NEIGHBOUR_COUNT), (neighbours) =>
    mean(neighbours.map(({ score }) => score)),
  );
  const bestCslsByTarget = new Float32Array(target.rows).fill(-Infinity);
  const bestSourceByTarget = new Int32Array(target.rows);
  const matches: Omit<CslsMatch, 'isMutual'>[] = [];
  // One scan gives the source's hubness and the best matches in both directions.
  createDotProductScanner(target)(source, (sourceRow, cosines) => {
    const sourceHubness = mean(selectTopIndices(cosines, NEIGHBOUR_COUNT).map((row) => cosines[row]));
    const best = { targetRow: 0, csls: -Infinity };
    for (let row = 0; row < cosines.length; row++) {
      const csls = 2 * cosines[row] - targetHubness[row] - sourceHubness;
      if (csls > best.csls) [best.targetRow, best.csls] = [row, csls];
      if (csls > bestCslsByTarget[row]) [bestSourceByTarget[row], bestCslsByTarget[row]] = [sourceRow, csls];
    }
    matches.push(best);
  });
  return matches.map((match, sourceRow) => ({ ...match, isMutual: bestSourceByTarget[match.targetRow] === sourceRow }));
}

/** Returns the number of `matches` whose target row equals their source row. */
export function countSelfMatches(matches: CslsMatch[]): number {
  return matches.filter(({ targetRow }, sourceRow) => targetRow === sourceRow).length;
}
