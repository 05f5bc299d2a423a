import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { generatedSecret } from "@/lib/disk/data-directory";
import { Problem } from "./problem";

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

let key: Buffer | undefined;

function encryptionKey(): Buffer {
  key ??= Buffer.from(generatedSecret("encryption-key"), "base64");
  return key;
}

/** Encrypts passwords for storage, with a key that stays outside the database. */
export function seal(secrets: Record<string, string>): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, encryptionKey(), nonce);
  const body = Buffer.concat([cipher.update(JSON.stringify(secrets)), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), body]).toString("base64");
}

export function unseal(sealed: string): Record<string, string> {
  const bytes = Buffer.from(sealed, "base64");
  const decipher = createDecipheriv(CIPHER, encryptionKey(), bytes.subarray(0, NONCE_BYTES));
  decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
  try {
    const body = Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]);
    return JSON.parse(body.toString());
  } catch {
    throw new Problem(
      "unavailable",
      "The stored password was encrypted with another data directory's key. Restore that directory, or enter the password again.",
    );
  }
}
