/** Returns the integers from 0 to `length` − 1. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

export function mean(values: ArrayLike<number>): number {
  return sum(values) / values.length;
}

/** Returns the quantile at `fraction` (0 to 1) by linear interpolation, which is the default of R and NumPy. */
export function computeQuantile(values: ArrayLike<number>, fraction: number): number {
  const sorted = Float64Array.from(values).sort();
  const position = (sorted.length - 1) * fraction;
  const lowerIndex = Math.floor(position);
  return sorted[lowerIndex] + (position - lowerIndex) * (sorted[Math.ceil(position)] - sorted[lowerIndex]);
}

/** Returns the ascending rank of each value, from 1. Tied values get the mean of their ranks. */
export function computeRanks(values: ArrayLike<number>): Float64Array {
  const order = range(values.length).sort((a, b) => values[a] - values[b]);
  const result = new Float64Array(values.length);
  for (let start = 0, end = 1; start < order.length; start = end++) {
    while (end < order.length && values[order[end]] === values[order[start]]) end++;
    for (let i = start; i < end; i++) result[order[i]] = (start + end + 1) / 2;
  }
  return result;
}

/** Returns Pearson's correlation coefficient, or `undefined` if `xs` or `ys` is constant. */
export function computePearson(xs: ArrayLike<number>, ys: ArrayLike<number>): number | undefined {
  const meanX = mean(xs);
  const meanY = mean(ys);
  let xy = 0;
  let xx = 0;
  let yy = 0;
  for (let i = 0; i < xs.length; i++) {
    xy += (xs[i] - meanX) * (ys[i] - meanY);
    xx += (xs[i] - meanX) ** 2;
    yy += (ys[i] - meanY) ** 2;
  }
  return xx > 0 && yy > 0 ? xy / Math.sqrt(xx * yy) : undefined;
}

/** Returns Spearman's rank correlation coefficient, or `undefined` if `xs` or `ys` is constant. */
export function computeSpearman(xs: ArrayLike<number>, ys: ArrayLike<number>): number | undefined {
  return computePearson(computeRanks(xs), computeRanks(ys));
}

/**
 * Returns the log-likelihood ratio statistic G² (Dunning, 1993) for the null hypothesis that two binomial samples, each
 * with `count` successes out of `total`, have the same rate.
 */
export function computeGSquared(countA: number, totalA: number, countB: number, totalB: number): number {
  const computeTerm = (count: number, total: number): number => (count > 0 ? count * Math.log(count / total) : 0);
  const computeLogLikelihood = (count: number, total: number): number =>
    computeTerm(count, total) + computeTerm(total - count, total);
  return (
    2 *
    (computeLogLikelihood(countA, totalA) +
      computeLogLikelihood(countB, totalB) -
      computeLogLikelihood(countA + countB, totalA + totalB))
  );
}
