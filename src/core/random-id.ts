/** Returns 64 random bits in base 36. `randomUUID` is unavailable on plain-HTTP hosts, which classrooms use. */
export function createRandomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}
