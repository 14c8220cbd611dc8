/** A stand-in for `Date.now` that gains a minute at each look. */
export function createAdvancingClock() {
  let now = new Date().getTime();
  return () => (now += 60_000);
}
