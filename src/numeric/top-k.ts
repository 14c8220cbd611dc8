/**
 * Returns the indices of the `k` highest `scores` in descending order, with ties in index order. −Infinity and NaN are
 * never selected.
 */
export function selectTopIndices(scores: ArrayLike<number>, k: number): number[] {
  const indices: number[] = [];
  let threshold = -Infinity;
  for (let index = 0; index < scores.length; index++) {
    const score = scores[index];
    if (!(score > threshold)) continue;
    let rank = indices.length;
    while (rank > 0 && scores[indices[rank - 1]] < score) rank--;
    indices.splice(rank, 0, index);
    if (indices.length > k) indices.pop();
    if (indices.length === k) threshold = scores[indices[k - 1]];
  }
  return indices;
}
