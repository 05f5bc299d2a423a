// Apart from preview-token.ts, which browsers load: a mention of Buffer there would bring a polyfill to every page.
import { PREVIEW_PREFIX } from "./preview-token";

/** Null for the token of a real link. */
export function choicesOfPreview(token: string): URLSearchParams | null {
  if (!token.startsWith(PREVIEW_PREFIX)) return null;
  return new URLSearchParams(Buffer.from(token.slice(PREVIEW_PREFIX.length), "base64url").toString());
}
