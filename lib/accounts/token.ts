import { createHash, createHmac, randomBytes } from "node:crypto";
import { generatedSecret } from "@/lib/disk/data-directory";
import { settings } from "@/lib/settings";

const TOKEN_BYTES = 32;

let secret: string | undefined;

export function authSecret(): string {
  secret ??= settings().AUTH_SECRET ?? generatedSecret("auth-secret");
  return secret;
}

export function newToken(): string {
  return randomBytes(TOKEN_BYTES).toString("base64url");
}

/** What is stored in a token's place. A random token needs no slow hash. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}

/** A hash that also depends on AUTH_SECRET, so that changing the secret ends what was issued under it. */
export function signToken(token: string): string {
  return createHmac("sha256", authSecret()).update(token).digest("base64url");
}
