import { createDecipheriv, hkdfSync } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createResumeCode,
  decryptValue,
  deriveLookupKey,
  encryptValue,
} from '../../../src/platform/browser/resume-code';

test('the stored format is HKDF-SHA256 and ChaCha20-Poly1305 as Node computes them', () => {
  const deriveBytes = (info, length) => Buffer.from(hkdfSync('sha256', '01K2MX94TB', '', info, length));
  for (const code of ['01K2M-X94TB', 'oİk2m x94tb', 'Olk2mx94tb']) {
    expect(deriveLookupKey(code)).toBe(deriveBytes('lookup', 16).toString('hex'));
  }
  const { nonce, ciphertext } = encryptValue('01K2M-X94TB', [7, null]);
  const decipher = createDecipheriv('chacha20-poly1305', deriveBytes('key', 32), nonce, { authTagLength: 16 });
  decipher.setAuthTag(ciphertext.subarray(-16));
  const plaintext = Buffer.concat([decipher.update(ciphertext.subarray(0, -16)), decipher.final()]);
  expect(plaintext.toString()).toBe('[7,null]'.padEnd(64));
});

test('a value decrypts under its own code, and never encrypts the same way twice', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 80 }), (participant) => {
      const code = createResumeCode();
      const encrypted = encryptValue(code, { participant });
      expect(code).toMatch(/^[\dA-Z]{5}-[\dA-Z]{5}$/);
      expect(decryptValue(code, encrypted)).toEqual({ participant });
      expect(encryptValue(code, { participant }).ciphertext).not.toEqual(encrypted.ciphertext);
      expect(() => decryptValue(createResumeCode(), encrypted)).toThrow();
    }),
  );
});
