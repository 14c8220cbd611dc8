import fc from 'fast-check';
import { expect } from 'vitest';
import { isInputError } from '../../src/core/errors';

/** Returns an arbitrary of `bytes` truncated, or with up to four bytes replaced. */
export function createCorruptionArbitrary(bytes) {
  const position = fc.nat(bytes.length - 1);
  // Favors the header, where a byte has the most effect.
  const changes = fc.array(fc.tuple(fc.oneof(position, fc.nat(Math.min(120, bytes.length - 1))), fc.nat(255)), {
    minLength: 1,
    maxLength: 4,
  });
  return fc.oneof(
    position.map((length) => bytes.slice(0, length)),
    changes.map((list) => list.reduce((copy, [offset, byte]) => copy.with(offset, byte), Uint8Array.from(bytes))),
  );
}

/** Resolves to the result of `promise`, or to `undefined` if it rejects with an `InputError`. */
export function catchInputError(promise) {
  return promise.catch((error) => {
    if (!isInputError(error)) throw error;
  });
}

/**
 * Calls `check(result, input)` for each of `inputs` that `read` accepts. Fails if fewer than `minAccepted` are
 * accepted, since a reader that rejected everything would pass every check.
 */
export async function checkAccepted(inputs, read, check, { minAccepted, numRuns = 100 }) {
  let acceptedCount = 0;
  await fc.assert(
    fc.asyncProperty(inputs, async (input) => {
      const result = await catchInputError(read(input));
      if (result === undefined) return;
      acceptedCount++;
      check(result, input);
    }),
    { numRuns },
  );
  expect(acceptedCount).toBeGreaterThanOrEqual(minAccepted);
}
