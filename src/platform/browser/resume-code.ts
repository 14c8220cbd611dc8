import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** Crockford's base 32, which has no I, L, O or U. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 10;
const NONCE_BYTES = 12;
const KEY_BYTES = 32;
/** Plaintext is padded to a multiple of this, so that its length does not reveal a score. */
const PADDING_BYTES = 64;

export interface EncryptedValue {
  nonce: Uint8Array;
  ciphertext: Uint8Array;
}

/** Returns 50 random bits in the form `7K2MQ-X94TB`. */
export function createResumeCode(): string {
  const characters = Array.from(randomBytes(CODE_LENGTH), (byte) => ALPHABET[byte % ALPHABET.length]);
  return characters.toSpliced(CODE_LENGTH / 2, 0, '-').join('');
}

/**
 * Derives `length` bytes with HKDF-SHA256 (RFC 5869), ignoring case, punctuation and confusable letters in `code`.
 * Does not use `crypto.subtle`, which plain-HTTP origins lack.
 */
function deriveBytes(code: string, purpose: string, length: number): Uint8Array {
  const normalized = code
    .toUpperCase()
    .replace(/[IİL]/g, '1')
    .replaceAll('O', '0')
    .replace(/[^\dA-Z]/g, '');
  return hkdf(sha256, utf8ToBytes(normalized), undefined, utf8ToBytes(purpose), length);
}

/** ChaCha20-Poly1305 (RFC 8439). */
function createCipher(code: string, nonce: Uint8Array): ReturnType<typeof chacha20poly1305> {
  return chacha20poly1305(deriveBytes(code, 'key', KEY_BYTES), nonce);
}

/** Returns the database key for `code`, from which `code` cannot be recovered. */
export function deriveLookupKey(code: string): string {
  return bytesToHex(deriveBytes(code, 'lookup', 16));
}

/** Encrypts the JSON of `value` under `code`, with a random nonce. */
export function encryptValue(code: string, value: unknown): EncryptedValue {
  const json = utf8ToBytes(JSON.stringify(value));
  const padded = new Uint8Array(Math.ceil(json.length / PADDING_BYTES) * PADDING_BYTES).fill(' '.charCodeAt(0));
  padded.set(json);
  const nonce = randomBytes(NONCE_BYTES);
  return { nonce, ciphertext: createCipher(code, nonce).encrypt(padded) };
}

/** The inverse of `encryptValue`. Throws if `code` is wrong or the ciphertext was modified. */
export function decryptValue<Value>(code: string, { nonce, ciphertext }: EncryptedValue): Value {
  return JSON.parse(new TextDecoder().decode(createCipher(code, nonce).decrypt(ciphertext)));
}
